everyday_fiction:
  types:
    person: "a whole noun phrase naming or describing a human"
    animal: "a whole noun phrase for a creature"
    object: "a whole noun phrase for a portable thing"
    place: "a whole noun phrase for a location or building"
    time: "a whole phrase for a moment or period"
    body_part: "a whole noun phrase for part of a body"
  sentences: |
    [The old man](person) carried [a wooden box](object) down to [the harbour](place).
    [That night](time), [Elsbeth](person) dreamed of [a white horse](animal) again.
    [A thin grey cat](animal) watched them from [the churchyard](place).
    She pressed [the letter](object) into [his cold hand](body_part) and ran.
    It was over, and there was nothing left to say.
    [The innkeeper's daughter](person) lit [a candle](object) and climbed to [the attic](place).
    By [dawn](time), [the wolves](animal) had gone back into [the forest](place).
    "Put down [that knife](object)," said [Captain Rourke](person), without turning [his head](body_part).
    [Two soldiers](person) were waiting outside [the bakery](place) [the next morning](time).
    [Her knees](body_part) ached, but [the mule](animal) would go no faster.
    For [eleven years](time) [my aunt](person) kept [the key](object) in [a biscuit tin](object).
    [A crow](animal) dropped [a silver ring](object) at [the boy's feet](body_part).
    Why had she ever agreed to come back to [Marrowgate](place)?
    Slowly, and then all at once, it began to rain.
    [The stranger](person) took off [his hat](object) and wiped [his brow](body_part).
    [Tomas](person) spent [the whole winter](time) in [a rented room](place).
    [Moths](animal) circled [the lantern](object) while [the children](person) slept.
    [A woman with red hair](person) stepped out of [the library](place) at [noon](time).
    He could feel [his heart](body_part) pounding as [the dog](animal) came closer.
    [The broken compass](object) had belonged to [her grandfather](person).
    [A moment later](time), [the kitchen](place) was full of [bees](animal).
    She wondered whether she had been wrong all along.
    [The queen](person) closed [her eyes](body_part) and let [the goblet](object) fall.
    Beyond [the salt marshes](place) lay [a ruined tower](place), black and silent.
    [Every Sunday](time) [the twins](person) fed [the ducks](animal) and quarrelled.
    [Mrs Adeyemi](person) found [a torn photograph](object) inside [the dictionary](object).
    [An enormous pike](animal) had bitten [the ferryman](person) on [the thumb](body_part).
    They reached [the border](place) just before [sunset](time), hungry and afraid.
    [His younger sister](person) slung [the rifle](object) over [one shoulder](body_part).
    "Don't," he whispered, but it was already too late.
    [The last train](object) had gone, and [a porter](person) was sweeping [the platform](place).
    In [the spring of 1921](time), [a travelling dentist](person) came to [our village](place).
everyday_how_to:
  types:
    tool: "a whole noun phrase for an implement used"
    material: "a whole noun phrase for a substance or supply"
    part: "a whole noun phrase for the component worked on"
    protective_gear: "a whole noun phrase for safety wear"
    duration: "a whole phrase saying how long"
    person: "a whole noun phrase for a human being"
  sentences: |
    Loosen [the four screws](part) with [a Phillips screwdriver](tool) and set them aside.
    Put on [safety goggles](protective_gear) before you switch on [the angle grinder](tool).
    Brush [a thin coat of primer](material) onto [the door frame](part) and wait [two hours](duration).
    Ask [a friend](person) to hold [the ladder](tool) while you clear [the gutter](part).
    Work slowly, and stop if anything feels wrong.
    Soak [the shower head](part) in [white vinegar](material) for [thirty minutes](duration).
    If [the wiring](part) looks scorched, call [a qualified electrician](person).
    Using [a putty knife](tool), press in [some filler](material) and smooth it flat.
    [Rubber gloves](protective_gear) are a must when you handle [bleach](material).
    Prise off [the tyre](part) with [two plastic levers](tool), then pull out [the inner tube](part).
    [The glue](material) needs [a full day](duration) to cure properly.
    Keep [young children](person) away until [the varnish](material) has dried.
    Check that [the shelf](part) is straight using [a spirit level](tool).
    Read all the way through before you begin.
    Wear [a dust mask](protective_gear) and [ear defenders](protective_gear) when running [the sander](tool).
    Hold down [the reset button](part) for [ten seconds](duration), then let go.
    [A little oil](material) on [the hinges](part) should cure the squeak.
    [Your helper](person) can now tighten [the bolts](part) with [the Allen key](tool).
    Mix [the cement](material) with [clean water](material) in [an old bucket](tool).
    Never start [a chainsaw](tool) without [a helmet](protective_gear) and [steel-capped boots](protective_gear).
    Leave [the radiator](part) to cool for [about an hour](duration).
    It is much easier the second time round.
    Wrap [PTFE tape](material) clockwise around [the thread](part), as [any plumber](person) would.
    [Beginners](person) may find [a hand saw](tool) easier to control.
    Scrub [the chain](part) with [a stiff toothbrush](tool) and [warm soapy water](material).
    After [three or four days](duration), seal [the tiles](part) and buff with [a soft cloth](tool).
    Kneel on [padded knee guards](protective_gear) while spreading [the grout](material).
    Get permission from [your landlord](person) before drilling into [the wall](part).
    Heat [the joint](part) with [the soldering iron](tool) for [a few seconds](duration).
    Do not force it, or it may crack.
    [A face shield](protective_gear) will stop [hot wax](material) from splashing you.
    [Two adults](person) can fit [the headboard](part) in [a quarter of an hour](duration).
everyday_cooking_steps:
  types:
    food: "a whole noun phrase for something edible"
    container: "a whole noun phrase for a pan, bowl or dish"
    utensil: "a whole noun phrase for a hand-held kitchen tool"
    appliance: "a whole noun phrase for a kitchen machine"
    time_span: "a whole phrase for a length of time"
    temperature: "a whole phrase for a level of heat"
  sentences: |
    Melt [the butter](food) in [a heavy saucepan](container) over [a low heat](temperature).
    Preheat [the oven](appliance) to [180C](temperature) and grease [a loaf tin](container).
    Beat [three large eggs](food) with [a balloon whisk](utensil) for [two minutes](time_span).
    Chill [the dough](food) in [the fridge](appliance) for [at least an hour](time_span).
    Taste as you go and adjust if needed.
    With [a sharp knife](utensil), slice [the onions](food) as thinly as you can.
    Tip [the chickpeas](food) into [a food processor](appliance) along with [a spoonful of tahini](food).
    [The lamb](food) should rest for [fifteen minutes](time_span) on [a warm plate](container).
    Lift out [the dumplings](food) using [a slotted spoon](utensil).
    Bring [the oil](food) to [350 degrees](temperature) in [a deep wok](container).
    Scatter over [some chopped parsley](food) and serve with [crusty bread](food).
    If you own [a slow cooker](appliance), give it [six hours](time_span) instead.
    Fold in [the flour](food) gently with [a rubber spatula](utensil).
    Don't worry if it looks a bit messy at first.
    Let [the cheese](food) come to [room temperature](temperature) before serving.
    Pour [the custard](food) through [a fine sieve](utensil) into [four ramekins](container).
    Soften [the chocolate](food) in [the microwave](appliance), stirring after [thirty seconds](time_span).
    Sear [both steaks](food) in [a cast-iron skillet](container) over [high heat](temperature).
    [A potato peeler](utensil) makes lovely ribbons of [courgette](food).
    [Any leftovers](food) keep for [three months](time_span) in [the freezer](appliance).
    Pack [the shredded cabbage](food) into [a clean jar](container) and leave for [a week](time_span).
    This is how they make it in Naples.
    Turn [the prawns](food) with [tongs](utensil) once they go pink.
    Set [your air fryer](appliance) to [200°C](temperature) and add [the wedges](food).
    In [your largest bowl](container), toss [the noodles](food) with [a splash of soy sauce](food).
    Crush [the biscuits](food) with [a rolling pin](utensil) until fine.
    Bake at [gas mark 4](temperature) for [40 to 45 minutes](time_span), until golden.
    Whizz [two ripe bananas](food) and [the yoghurt](food) in [a blender](appliance).
    Ladle [the soup](food) into [mugs](container) and top with [a pinch of paprika](food).
    Serve straight away, while it is still bubbling.
    Prick [the pastry](food) all over with [a fork](utensil).
    Simmer [the lentils](food) on [a medium flame](temperature) for [half an hour](time_span).
everyday_interviews:
  types:
    human: "a whole noun phrase for a person, not a pronoun"
    organization: "a whole noun phrase for a firm or institution"
    location: "a whole noun phrase for a place"
    event: "a whole noun phrase for an occasion or happening"
    abstract: "a whole noun phrase for an idea or feeling"
    period: "a whole phrase for a date or stretch of time"
  sentences: |
    Well, [my mother](human) worked for [the post office](organization) for [thirty years](period).
    I grew up in [a tiny fishing town](location), so [ambition](abstract) was sort of frowned on.
    What do you remember about [the strike](event), and about [your father](human)?
    [The bank](organization) turned us down, and honestly [the shame](abstract) was awful.
    Yeah, no, I wouldn't put it quite like that.
    We met at [a friend's wedding](event) in [Lisbon](location), back in [2009](period).
    [A very patient teacher](human) gave me [the confidence](abstract) to apply.
    After [the fire](event), [the council](organization) moved us to [a caravan park](location).
    So [last summer](period) I rang [Marguerite](human) and said, look, I'm quitting.
    [Trust](abstract) matters more than [talent](abstract) when you run [a small charity](organization).
    [My first audition](event) was in [a freezing basement](location), um, and I blew it.
    Did [the union](organization) ever listen to [the younger workers](human)?
    Sorry, could you say that again more slowly?
    I spent [six months](period) in [Peru](location) with [two other nurses](human).
    [The whole idea](abstract) came to me during [a power cut](event).
    [Our customers](human) stuck with us right through [the pandemic](event).
    You know, [Toyota](organization) taught me [patience](abstract), if nothing else.
    In [the eighties](period) you could rent [a studio](location) for next to nothing.
    [The man who hired me](human) had left [the company](organization) by [Christmas](period).
    That's hard to answer, I've never really thought about it.
    There's [a real loneliness](abstract) that hits you after [the final concert](event).
    [My kids](human) still think of [the farm](location) as theirs.
    And then [a big publisher](organization) called, on [a Tuesday](period), completely unexpectedly.
    Were you nervous before [the election](event), Ms, sorry, [Dr Anand](human)?
    I owe [my freedom](abstract) to [one stubborn lawyer](human), simple as that.
    [The university](organization) sent us to [the Arctic](location) for [a whole season](period).
    At [the funeral](event), [an elderly neighbour](human) told me [the truth](abstract).
    We'd sit in [the back garden](location) and argue about [justice](abstract).
    Oh, absolutely, and I'd do it all again.
    [These days](period) I mostly coach [teenagers](human) for [the local club](organization).
    [The merger](event) brought [a lot of fear](abstract), I won't lie.
    [Jonah](human) always said he'd retire to [the mountains](location).
everyday_travel_guides:
  types:
    city: "a named city or town"
    nation: "a country, by its name"
    island: "a named island or island group"
    mountain: "a named peak or range"
    body_of_water: "a named sea, lake, bay or river"
    museum: "a named museum or gallery"
    monument: "a named historic building or structure"
    season: "a month or season of the year"
  sentences: |
    From [Naples](city), ferries cross to [Capri](island) and [Ischia](island) all [summer](season).
    Allow a full day for the [Prado](museum), the pride of [Madrid](city).
    [Mount Fuji](mountain) is best seen from [Lake Kawaguchi](body_of_water) on a clear [winter](season) morning.
    Reach the [Taj Mahal](monument) at sunrise, before [Agra](city) wakes up.
    Carry small change, as few stalls accept cards.
    [Slovenia](nation) packs the [Julian Alps](mountain) and a sliver of the [Adriatic](body_of_water) into one short drive.
    In [April](season), queues for the [Rijksmuseum](museum) stretch around the block.
    [Zanzibar](island) lies in the [Indian Ocean](body_of_water), off the coast of [Tanzania](nation).
    Walk across [Charles Bridge](monument) and climb to [Prague Castle](monument).
    Ryanair flies to [Marrakesh](city), the usual base for climbing [Toubkal](mountain).
    The [Uffizi](museum) stands beside the [Arno](body_of_water), steps from the [Ponte Vecchio](monument).
    Avoid [Bali](island) in [January](season) unless you enjoy daily downpours.
    Most visitors to [Cambodia](nation) come for [Angkor Wat](monument) and little else.
    Tipping is appreciated but never expected in rural areas.
    [Hobart](city), the gateway to [Tasmania](island), is home to the provocative [MONA](museum).
    Take the cable car up [Table Mountain](mountain) for views across [Cape Town](city).
    [Autumn](season) is the loveliest time to cruise the [Douro](body_of_water) in [Portugal](nation).
    Hemingway fans should head for [Havana](city) and its old bars.
    The [Vasa Museum](museum) on [Djurgården](island) displays a salvaged warship.
    Trails in the [Pyrenees](mountain) are usually free of snow by [June](season).
    [Bolivia](nation) and [Peru](nation) share the deep blue waters of [Lake Titicaca](body_of_water).
    Book ahead, because the best rooms go quickly.
    Tickets for the [Alhambra](monument) sell out weeks ahead in [spring](season).
    On [Sicily](island), [Etna](mountain) smokes gently above the rooftops of [Catania](city).
    On a rainy day in [Chicago](city), lose yourself in the [Field Museum](museum).
    Junks sail among the limestone towers of [Ha Long Bay](body_of_water) in northern [Vietnam](nation).
    The [Hagia Sophia](monument) is a short stroll from the [Bosphorus](body_of_water).
    Puffins nest on the [Faroe Islands](island) from [May](season) until [August](season).
    Trekkers bound for [Annapurna](mountain) stock up in [Pokhara](city), where English is widely spoken.
    Cover your shoulders when entering places of worship.
    Entry to [Tate Modern](museum) is free, unlike the [Tower of London](monument).
    [Oman](nation) is pleasantly warm in [November](season), especially around [Muscat](city).
