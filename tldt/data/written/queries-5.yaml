queries_wine:
  types:
    grape: "the variety of grape"
    wine_region: "the area or country the wine comes from"
    producer: "the winery or estate"
    vintage: "the year of the harvest"
    taste: "how the wine tastes or feels"
    wine_type: "red, white, sparkling or another broad kind"
    food_pairing: "the food it will be drunk with"
    bottle_price: "what a bottle should cost"
  sentences: |
    a [dry](taste) [white](wine_type) to go with [oysters](food_pairing)
    is [2015](vintage) a good year for [rioja](wine_region)
    find [cloudy bay](producer) [sauvignon blanc](grape) [under 25](bottle_price)
    [full bodied](taste) [malbec](grape) from [mendoza](wine_region)
    what goes with [roast lamb](food_pairing) for [about a tenner](bottle_price)
    show me [cheap](bottle_price) [sparkling](wine_type) from [tasmania](wine_region)
    should i open my [1996](vintage) [chateau margaux](producer) yet
    i like [fruity](taste) [reds](wine_type) such as [gamay](grape)
    how long does an open bottle keep
    does [penfolds](producer) make a [riesling](grape)
    [provence](wine_region) [rose](wine_type) for a [tuna salad](food_pairing)
    order six of the [antinori](producer) [2019](vintage)
    is [chenin blanc](grape) too [sweet](taste) for [sushi](food_pairing)
    something [expensive](bottle_price) from [napa valley](wine_region) for my boss
    [oaky](taste) [chardonnay](grape) [between 15 and 30 dollars](bottle_price)
    which [dessert wine](wine_type) suits [blue cheese](food_pairing)
    tasting notes for [ridge](producer) [zinfandel](grape) [2020](vintage)
    any [orange wine](wine_type) from [georgia](wine_region)
    im cooking [mushroom risotto](food_pairing) and want something [earthy](taste)
    how much is a [veuve clicquot](producer) from [2008](vintage)
    [good value](bottle_price) [pinot noir](grape) grown in [central otago](wine_region)
    recommend a [light](taste) and [crisp](taste) bottle for [fish and chips](food_pairing)
    add a [ninety seven](vintage) [barolo](wine_region) to my cellar
    is the [torres](producer) one [red](wine_type) or [white](wine_type)
    [peppery](taste) [syrah](grape) from the [northern rhone](wine_region)
    best [fortified](wine_type) for [less than 20 euros](bottle_price)
    would [tempranillo](grape) work with [pizza](food_pairing)
    i dont remember what it was called
    compare [concha y toro](producer) [2017](vintage) and [2018](vintage)
    what do they grow in the [douro](wine_region)
    a [smooth](taste) [merlot](grape) that is [not too dear](bottle_price)
    [fizz](wine_type) to serve with [wedding cake](food_pairing)
    who stocks [stags leap](producer) [cabernet sauvignon](grape)
    was [2003](vintage) too hot in [burgundy](wine_region)
    i want a [low tannin](taste) [red](wine_type) with my [curry](food_pairing)
    [mosel](wine_region) bottles by [dr loosen](producer) at [12 pounds max](bottle_price)
queries_fitness:
  types:
    exercise: "a movement or kind of workout"
    body_part: "the muscles or area to be trained"
    equipment: "the gear used for the workout"
    duration: "how long the session lasts"
    intensity: "how hard the effort is"
    repetitions: "how many times a movement is done"
    load: "the weight that is lifted"
    goal: "what the person hopes to achieve"
  sentences: |
    log [12](repetitions) [squats](exercise) at [60 kilos](load)
    give me a [gentle](intensity) [20 minute](duration) [yoga](exercise) session
    show me [dumbbell](equipment) moves for [shoulders](body_part)
    whats the best way to [lose belly fat](goal)
    i did [fifty](repetitions) [push ups](exercise) this morning
    [high intensity](intensity) [kettlebell](equipment) workout for [half an hour](duration)
    does [rowing](exercise) work your [lower back](body_part)
    i want to [run a marathon](goal) and only have a [treadmill](equipment)
    pause i need some water
    [deadlift](exercise) [225 pounds](load) for [5](repetitions) reps
    stretch my [hamstrings](body_part) for [five minutes](duration)
    will [pilates](exercise) help me [improve my posture](goal)
    something [easy](intensity) for the [core](body_part) using a [resistance band](equipment)
    is [10 kg](load) enough for [bicep curls](exercise)
    start a [45 min](duration) [moderate](intensity) ride on the [exercise bike](equipment)
    how many calories do [100](repetitions) [burpees](exercise) burn
    plan to [build muscle](goal) in my [legs](body_part) and [chest](body_part)
    change the [barbell](equipment) to [80](load) and the reps to [eight](repetitions)
    time my [plank](exercise) for [ninety seconds](duration)
    make it [tougher](intensity) and focus on [glutes](body_part)
    can i [get fit for skiing](goal) with just a [skipping rope](equipment)
    my [bench press](exercise) is stuck at [185 lbs](load)
    [three](repetitions) [pull ups](exercise) is all i can manage
    record [an hour](duration) of [vigorous](intensity) [swimming](exercise)
    how do i use a [foam roller](equipment) on my [calves](body_part)
    [lunges](exercise) holding a [15 pound](load) [medicine ball](equipment)
    routine to [sleep better](goal) that takes [ten minutes](duration)
    show my progress for the month
    [low impact](intensity) [cardio](exercise) that spares the [knees](body_part)
    add [twenty](repetitions) [sit ups](exercise) to the warm up
    i am trying to [touch my toes](goal) by summer
    new record of [140kg](load) on the [leg press machine](equipment)
    [all out](intensity) [sprints](exercise) for [30 seconds](duration) each
    which exercises tone the [upper arms](body_part) with a [cable machine](equipment)
    is [walking](exercise) enough to [lower blood pressure](goal)
    count me through [15](repetitions) [overhead presses](exercise) with [twelve kilos](load)
queries_gardening:
  types:
    plant: "a flower, tree, crop or other plant"
    pest: "an animal or disease that harms plants"
    soil: "the kind of ground or growing medium"
    light: "how much sun the spot gets"
    season: "the month or time of year"
    garden_task: "a job done in the garden"
    flower_colour: "the colour of the blooms"
    planting_spot: "where the plant is grown"
  sentences: |
    when should i [prune](garden_task) my [apple tree](plant)
    [purple](flower_colour) flowers for [full shade](light) and [clay](soil)
    how do i keep [slugs](pest) off [hostas](plant)
    can i [sow](garden_task) [broad beans](plant) in [november](season)
    will [lavender](plant) grow on a [balcony](planting_spot) in [partial sun](light)
    my [roses](plant) have [black spot](pest) and [aphids](pest)
    what likes [sandy](soil) ground and blooms in [late summer](season)
    [white](flower_colour) climbers for a [shady](light) [fence](planting_spot)
    what is this thing in the photo
    is [february](season) too early to [repot](garden_task) a [fiddle leaf fig](plant)
    do [blueberries](plant) need [acidic](soil) compost
    get rid of [whitefly](pest) in the [greenhouse](planting_spot)
    remind me to [water](garden_task) the [tomatoes](plant)
    [yellow](flower_colour) [tulips](plant) for a [window box](planting_spot)
    which shrubs cope with [waterlogged](soil) soil and [morning sun](light)
    are [deer](pest) going to eat my [lily of the valley](plant)
    should i [mulch](garden_task) the [raised beds](planting_spot) in [autumn](season)
    does a [snake plant](plant) mind [low light](light)
    why did my [blue](flower_colour) [hydrangea](plant) turn [pink](flower_colour)
    how to [take cuttings](garden_task) from [rosemary](plant) in [spring](season)
    [chalky](soil) [front border](planting_spot) with [direct sun](light) any ideas
    stop [squirrels](pest) digging up [crocuses](plant) in [pots](planting_spot)
    something [bright orange](flower_colour) that flowers in [winter](season)
    is [loam](soil) good for [asparagus](plant)
    how often to [feed](garden_task) [orchids](plant) kept in [indirect light](light)
    treat [powdery mildew](pest) on [courgettes](plant) naturally
    what can go in a [hanging basket](planting_spot) in [may](season)
    thanks that was really helpful
    do i [deadhead](garden_task) [forget me nots](plant)
    [deep red](flower_colour) [dahlias](plant) for a [sunny](light) corner
    will [cacti](plant) survive in [peat](soil) on a [windowsill](planting_spot)
    are [vine weevils](pest) active in [october](season)
    best time to [divide](garden_task) and [transplant](garden_task) [irises](plant)
    i have [stony](soil) earth on my [allotment](planting_spot)
    [lilac](flower_colour) perennials that [rabbits](pest) leave alone
    does [japanese maple](plant) prefer [dappled shade](light)
queries_home_repairs:
  types:
    fixture: "the thing in the home that needs work"
    fault: "what is wrong with it"
    tradesperson: "the kind of worker needed"
    area_of_home: "the room or part of the house"
    urgency: "how soon the work must be done"
    tool: "a tool or supply used for the repair"
    distance: "how near the worker should be"
    reputation: "how trusted or well reviewed the worker is"
  sentences: |
    need a [plumber](tradesperson) [right away](urgency) the [toilet](fixture) is [overflowing](fault)
    how do i fix a [dripping](fault) [tap](fixture) in the [kitchen](area_of_home)
    [highly rated](reputation) [electricians](tradesperson) [near me](distance)
    can i mend a [cracked](fault) [tile](fixture) with [epoxy](tool)
    the [boiler](fixture) [wont turn on](fault) send someone [today](urgency)
    find a [reliable](reputation) [roofer](tradesperson) [within ten miles](distance)
    do i need a [spanner](tool) to remove a [radiator](fixture)
    our [basement](area_of_home) [window](fixture) is [stuck](fault)
    how much will all this cost
    is there a [locksmith](tradesperson) [nearby](distance) who can come [immediately](urgency)
    my [dishwasher](fixture) is [not draining](fault) will a [plunger](tool) help
    get a [five star](reputation) [decorator](tradesperson) for the [spare room](area_of_home)
    the [ceiling](fixture) in the [bathroom](area_of_home) is [mouldy](fault)
    [local](distance) [handyman](tradesperson) to hang a [door](fixture) [this week](urgency)
    which [drill](tool) is best for putting up a [curtain rail](fixture)
    [lights](fixture) keep [flickering](fault) in the [attic](area_of_home)
    book the [best reviewed](reputation) [carpenter](tradesperson) [whenever is convenient](urgency)
    will [wd 40](tool) stop a [hinge](fixture) [squeaking](fault)
    who is the [nearest](distance) [glazier](tradesperson)
    [gutter](fixture) over the [porch](area_of_home) is [blocked](fault) but [no rush](urgency)
    i want a [plasterer](tradesperson) with [good references](reputation) [in my area](distance)
    seal the [shower tray](fixture) using [silicone](tool) and a [caulking gun](tool)
    [garage](area_of_home) [socket](fixture) is [sparking](fault) please come [as soon as possible](urgency)
    any [recommended](reputation) [heating engineers](tradesperson) free [before the weekend](urgency)
    what [sandpaper](tool) for the [floorboards](fixture) on the [landing](area_of_home)
    our [washing machine](fixture) [makes a banging noise](fault)
    show [builders](tradesperson) [less than 5 km away](distance) with [4 stars and up](reputation)
    never mind it started working again
    a [pipe](fixture) has [burst](fault) in the [utility room](area_of_home)
    can a [chimney sweep](tradesperson) visit [by friday](urgency)
    test a [light switch](fixture) with a [multimeter](tool)
    [trustworthy](reputation) [tiler](tradesperson) [around here](distance) for the [ensuite](area_of_home)
    why is the [thermostat](fixture) [showing an error](fault)
    tighten a [wobbly](fault) [banister](fixture) with a [screwdriver](tool)
    get a [gas fitter](tradesperson) out [urgently](urgency)
    replace the [rotten](fault) [skirting board](fixture) in the [living room](area_of_home)
queries_museums_and_sights:
  types:
    attraction: "the name of a museum, monument or sight"
    attraction_kind: "a general kind of place to visit"
    town: "the city being visited"
    artwork: "the title of a painting, sculpture or exhibit"
    artist: "the person who made a work"
    opening_time: "when the place should be open"
    admission: "what it costs to get in"
    audience: "who the visit should suit"
  sentences: |
    is the [louvre](attraction) open [on tuesdays](opening_time)
    [free](admission) [museums](attraction_kind) in [edinburgh](town) for [kids](audience)
    where can i see [girl with a pearl earring](artwork)
    does the [prado](attraction) have much by [goya](artist)
    [castles](attraction_kind) around [prague](town) that open [early](opening_time)
    which room is [the night watch](artwork) in at the [rijksmuseum](attraction)
    things for [teenagers](audience) in [chicago](town) [under 15 dollars](admission)
    any [frida kahlo](artist) on show in [mexico city](town)
    can i take photos in there
    is the [tower of london](attraction) ok for [wheelchair users](audience)
    [galleries](attraction_kind) open [after 8 pm](opening_time) in [berlin](town)
    who owns [water lilies](artwork) by [monet](artist)
    [cheap](admission) [aquariums](attraction_kind) that [toddlers](audience) would enjoy
    tickets for [sagrada familia](attraction) [tomorrow morning](opening_time)
    tell me about [rodin](artist) and [the thinker](artwork)
    what [temples](attraction_kind) should i visit in [chiang mai](town)
    is the [museum of modern art](attraction) [half price](admission) on [friday nights](opening_time)
    take me to [the birth of venus](artwork) in the [uffizi](attraction)
    [botanical gardens](attraction_kind) good for [older people](audience)
    [yayoi kusama](artist) exhibitions in [tokyo](town) open [now](opening_time)
    somewhere in [rome](town) with [no entry fee](admission)
    how long is the queue at the [anne frank house](attraction)
    is [the persistence of memory](artwork) the [dali](artist) with the clocks
    [viewpoints](attraction_kind) in [lisbon](town) for [couples](audience)
    can we get into [angkor wat](attraction) [before sunrise](opening_time)
    find [banksy](artist) murals around [bristol](town)
    [pay what you can](admission) [science centres](attraction_kind) for [school groups](audience)
    where do i leave my coat
    has [the scream](artwork) gone back to [oslo](town)
    which [palaces](attraction_kind) in [seoul](town) are open [on public holidays](opening_time)
    would [families](audience) like the [victoria and albert](attraction)
    audio guide for [the kiss](artwork) by [gustav klimt](artist)
    [cathedrals](attraction_kind) that charge [less than ten euros](admission)
    how far is [the little mermaid](artwork) from [tivoli gardens](attraction)
    best of [istanbul](town) for [history buffs](audience)
    is there a [barbara hepworth](artist) [sculpture park](attraction_kind) open [all year](opening_time)
