everyday_celebrity_posts:
  types:
    celebrity: "a famous real person, by name or nickname"
    fictional_character: "a made-up person from a story"
    band: "a named musical group"
    song: "the title of a single piece of music"
    film: "the title of a movie"
    tv_show: "the title of a television series"
    award: "a named prize or honour"
    fashion_label: "a named clothing or jewellery brand"
  sentences: |
    omg [zendaya](celebrity) in [valentino](fashion_label) again, i am not okay
    still cant believe [Cillian Murphy](celebrity) has an [Oscar](award) now, [Oppenheimer](film) hive rise
    [pedro pascal](celebrity) as [joel](fictional_character) in [the last of us](tv_show) broke me fr
    been playing [Dancing Queen](song) on loop, [ABBA](band) never misses
    why is everyone on here so loud today
    [BTS](band) deserved a [grammy](award) for [Dynamite](song) and i will die on this hill
    rewatching [Friends](tv_show) and honestly [Chandler](fictional_character) carried the whole thing
    [Margot Robbie](celebrity) wore so much [Chanel](fashion_label) promoting [Barbie](film) lol
    my cousin Dani saw [coldplay](band) at wembley and sobbed thru [fix you](song)
    nobody else could play [wolverine](fictional_character), its [hugh jackman](celebrity) or nothing
    give [Ayo Edebiri](celebrity) another [Emmy](award) for [The Bear](tv_show) already!!
    [Harry](celebrity) in head to toe [Gucci](fashion_label) singing [As It Was](song), yes pls
    just found out [keanu](celebrity) plays bass in [dogstar](band)??? how did i miss that
    the presale queue is 40k people long im crying
    [Titanic](film) hot take, [Jack](fictional_character) could totally have fit next to [Rose](fictional_character)
    [stranger things](tv_show) got a whole generation into [kate bush](celebrity) and [running up that hill](song)
    [RIHANNA](celebrity) SHOWED UP IN [LOEWE](fashion_label) AND WON THE NIGHT
    [arctic monkeys](band) winning the [mercury prize](award) feels like a lifetime ago
    is [Dune](film) worth it if im only there for [timothee](celebrity)
    no spoilers pls im only on episode three
    [Adele](celebrity) doing [Skyfall](song) live gives me chills evry time
    [Wednesday](fictional_character) would absolutley wear [Prada](fashion_label), dont argue with me
    netflix pls just drop the next [Bridgerton](tv_show), i miss [Penelope](fictional_character)
    [michelle yeoh](celebrity) holding that [golden globe](award) is my lockscreen forever
    [blackpink](band) reunion when, [jisoo](celebrity) has been busy with [dior](fashion_label) long enough
    tbh [Paddington 2](film) is better than [The Godfather](film)
    that red carpet was kinda boring ngl
    dad thinks [Wonderwall](song) is by [the beatles](band), send help
    [Olivia Colman](celebrity) could read a menu and get a [BAFTA](award)
    started [succession](tv_show) and why do i feel sorry for [kendall](fictional_character)
    [Meryl](celebrity) in [Mamma Mia](film) is my entire retirement plan
    saw [dua lipa](celebrity) on a [versace](fashion_label) billboard in milan and nearly missed my bus
everyday_gadget_posts:
  types:
    manufacturer: "a company that makes electronics, named on its own"
    gadget_model: "a named model of electronic product"
    component: "a physical part of a device"
    spec: "a technical figure with its unit"
    retailer: "a named shop or shopping site"
    price_tag: "how much something sells for"
    colour: "the shade a product comes in"
    username: "a social media handle"
  sentences: |
    just copped the [steam deck](gadget_model) for [£279](price_tag), rip my sleep schedule
    [@pixelpaula](username) does the [iPhone 15](gadget_model) come in [green](colour) or nah
    [samsung](manufacturer) really put a [200MP](spec) [sensor](component) in a phone lmao
    [Best Buy](retailer) has the [WH-1000XM5](gadget_model) down to [$298](price_tag), RUN
    why does everything need an app now ugh
    the [hinge](component) on my [galaxy z flip](gadget_model) is full of pocket fluff
    [8GB](spec) of memory in 2024?? cmon [Apple](manufacturer) be serious
    ordered [black](colour) from [amazon](retailer), recieved [rose gold](colour), cool cool cool
    thx [@fixit_omar](username) for the tip, new [battery](component) only cost [30 quid](price_tag)
    once you go [120Hz](spec) every other [display](component) feels broken
    [nintendo](manufacturer) pls give the [switch lite](gadget_model) better [joysticks](component)
    queued outside [Currys](retailer) in Leeds for an hour and they had none
    [Anker](manufacturer) brick does [65W](spec) and fits in my jeans, love it
    dropped it in the bath and it somehow still works
    [@dev_nullah](username) [@kiwi_byte](username) is the [RTX 4070](gadget_model) worth [600 bucks](price_tag) tho
    the [mint](colour) [Instax Mini 12](gadget_model) is sooo cute i cant
    my laptop [fan](component) sounds like a jet whenever i open minecraft
    [costco](retailer) selling a [65 inch](spec) telly by [LG](manufacturer) for [$499](price_tag), tempted
    grandad still uses his [Nokia 3310](gadget_model) and charges it like monthly
    bring back the [headphone jack](component) you cowards, looking at u [google](manufacturer)
    unboxing vid coming later if the postman ever shows
    got a [silver](colour) [x100v](gadget_model) off [ebay](retailer), thanks for enabling me [@filmgrainjo](username)
    [5000mAh](spec) and its still dead by lunch, explain yourself [motorola](manufacturer)
    [€1,449](price_tag) and the [charger](component) isnt even in the box
    [Sony](manufacturer) and [Bose](manufacturer) fans fighting in my replies again
    [argos](retailer) only had the [kindle paperwhite](gadget_model) in [navy](colour) so here we are
    swapped in a [2TB](spec) [SSD](component) and it boots instantly now
    congrats [@tessa_tinkers](username), you won our [Raspberry Pi 5](gadget_model) giveaway!
    note to self, stop buying cables at midnight
    the [trackpad](component) on the [macbook air](gadget_model) has ruined me for life
    weighs just [249g](spec), how does [DJI](manufacturer) even do it
    [walmart](retailer) wants [$20](price_tag) extra for the [purple](colour) one smh
everyday_sports_chat:
  types:
    player: "an athlete, by name or nickname"
    coach: "a team's manager or trainer, by name"
    team: "a club or national side"
    competition: "a named league, cup or tournament"
    stadium: "a named ground, arena or circuit"
    scoreline: "the score in a match"
    playing_position: "a role on the field or court"
    place: "a town or country meant as a location"
  sentences: |
    [saka](player) was unreal tonight, [arsenal](team) shouldve won by way more than [2-1](scoreline)
    anyone driving up to [Liverpool](place) for the [Everton](team) game on saturday?
    [Pep](coach) playing without a [striker](playing_position) again, classic overthinking
    nothing beats [Anfield](stadium) on a [Champions League](competition) night mate
    that was never a penalty in a million years
    [Mahomes](player) is the best [quarterback](playing_position) ive seen and i hate the [Chiefs](team)
    [india](team) chasing 300 at [eden gardens](stadium), [kohli](player) still in, dont move
    flights to [Germany](place) for the [Euros](competition) cost me a fortune lol
    [Germany](team) beating [Brazil](team) [7-1](scoreline) still feels like a fever dream
    [steve kerr](coach) needs to rest [steph](player) before the [nba finals](competition)
    we desperately need a [left back](playing_position) and a decent [keeper](playing_position)
    [Alcaraz](player) took the first set [6-4](scoreline) and [Centre Court](stadium) went mental
    my mate Gaz has never once stayed till full time
    [ancelotti](coach) raises one eyebrow and [madrid](team) score, every single time
    its chucking it down in [Manchester](place) so no play at [Old Trafford](stadium)
    [Dupont](player) at [scrum half](playing_position) is basically cheating in the [Six Nations](competition)
    another [0-0](scoreline), ninety minutes of my life gone
    [Wiegman](coach) has the [Lionesses](team) so well drilled its scary
    watching the [super bowl](competition) at 3am from a hostel in [Poland](place)
    ref needs his eyes testing, absolute shambles again
    [ohtani](player) hit one clean out of [dodger stadium](stadium), ridiculous
    Sky keep saying [Klopp](coach) would come back for the [World Cup](competition), doubt it
    [celtics](team) up [58-41](scoreline) at the half and [tatum](player) hasnt even got going
    who plays [point guard](playing_position) if [Brunson](player) sits tomorrow?
    [Lewis](player) at [Silverstone](stadium) in the wet, name a better combo
    moved to [Boston](place) ten yrs ago and still cheer for the [yankees](team)
    [Wrexham](team) away in the [FA Cup](competition), yes please
    im too nervous to watch, someone text me
    [mourinho](coach) would take a scrappy [one nil](scoreline) every week
    [Bellingham](player) is a [midfielder](playing_position) who finishes like [Haaland](player)
    the [All Blacks](team) land in [Dublin](place) monday, anyone got spares for the [Aviva](stadium)
    [pogacar](player) made the [tour de france](competition) look like a sunday ride
everyday_product_reviews:
  types:
    brand: "the name a product is sold under"
    product_kind: "the common noun for the item reviewed"
    material: "what an item is made from"
    defect: "a flaw or damage found in an item"
    size: "a clothing size, dimension or capacity"
    recipient: "the relative or friend it was bought for"
    usage_period: "how long the item has been used"
    money: "a price paid or refunded"
  sentences: |
    Bought this [Tefal](brand) [frying pan](product_kind) for my [daughter](recipient) and she uses it daily.
    After [three weeks](usage_period) the [backpack](product_kind) had a [broken zip](defect), very disappointing.
    Lovely soft [merino](material), but the [medium](size) comes up tiny.
    For [£19.99](money) you honestly can't fault this [kettle](product_kind).
    Does exactly what it says, would buy again.
    My [Dr. Martens](brand) [boots](product_kind) have lasted [eight years](usage_period) and the [leather](material) just gets better.
    The [vase](product_kind) arrived with a [chipped rim](defect) and a [hairline crack](defect).
    Got the [5 litre](size) [casserole](product_kind) in [cast iron](material) as a present for [Mum](recipient).
    Described as [oak](material), actually [chipboard](material), and not worth [$240](money).
    I've had [Bosch](brand) and [Makita](brand) before, and this [drill](product_kind) beats both.
    Ordered an [XL](size) for my [husband](recipient), fits him perfectly.
    Noticed [rust spots](defect) on the [stainless steel](material) within [a month](usage_period).
    Took nine days to arrive thanks to Parcelforce.
    [Six months](usage_period) in, the [Ninja](brand) [blender](product_kind) still crushes ice easily.
    They refunded my [€35](money) as soon as I showed them the [loose stitching](defect).
    Our [grandson](recipient) adores his [Micro](brand) [scooter](product_kind) and rides it everywhere.
    The [rug](product_kind) is pure [wool](material) and measures [120 x 170 cm](size).
    Save your cash and get the [IKEA](brand) one for [a tenner](money).
    [Peeling paint](defect) and a [wobbly leg](defect) on a brand new [stool](product_kind)!
    The instructions might as well have been in Latin.
    I wear a [size 9](size) in [Adidas](brand) but had to go up here.
    Slept on these [cotton](material) [sheets](product_kind) for [two years](usage_period) with no [bobbling](defect).
    Perfect [fountain pen](product_kind) for my [niece](recipient), and [Lamy](brand) include a cartridge.
    The [750ml](size) [flask](product_kind) has a [leaky lid](defect), so my bag got soaked.
    Paid [$89](money) on Black Friday, which seems fair for real [silk](material).
    Five stars, and I never usually leave reviews.
    My [boyfriend](recipient) has worn his [Casio](brand) [watch](product_kind) nonstop for [eighteen months](usage_period).
    The [bamboo](material) [chopping board](product_kind) showed [warping](defect) after only [four days](usage_period).
    Wish I'd gone for the [king size](size), as it's only [£15](money) more.
    This [Osprey](brand) [holdall](product_kind) survived Morocco without a mark.
    Cheap [plastic](material) [torch](product_kind), but my [dad](recipient) seems happy with it.
    Smells a little odd at first but that fades.
everyday_messages_and_plans:
  types:
    person: "someone's name or nickname"
    location: "a named town, park or other place"
    business: "a named shop, firm or service"
    day: "a date or a reference to a day"
    clock_time: "a time on the clock"
    occasion: "a kind of gathering or appointment"
    shopping_item: "something to be bought or picked up"
    sum_of_money: "an amount owed, paid or spent"
  sentences: |
    hey [jess](person) can u grab [milk](shopping_item) and [bin bags](shopping_item) from [lidl](business)
    Reminder that [Noah](person) has his [dental checkup](occasion) on [Tuesday](day) at [3.45](clock_time).
    you still owe me [£12](sum_of_money) for the [uber](business) btw
    [picnic](occasion) in [hyde park](location) [tmrw](day) if it stays dry?
    running late sorry, start without me ok
    Train gets into [York](location) at [18:20](clock_time), could [Uncle Raj](person) collect me?
    [Priya](person) and [Will](person) have moved the [wedding](occasion) to [14 September](day)!
    just spent [$60](sum_of_money) at [Target](business) and forgot the [toothpaste](shopping_item)
    meet outside [nandos](business) at [half seven](clock_time), [kez](person) booked a table
    Can everyone send [Marta](person) [10 euros](sum_of_money) for the [flowers](shopping_item) by [Friday](day)?
    we're off to [Cornwall](location) on [the 9th](day) so cant make the [barbecue](occasion)
    lol no way, what did she say after that
    Engineer from [British Gas](business) is coming [today](day) between [8am](clock_time) and [1pm](clock_time).
    need [balloons](shopping_item), [candles](shopping_item) and [paper plates](shopping_item) for the [party](occasion)
    [May](person) says shes back from [Toronto](location) on [2 May](day)
    good luck at the [job interview](occasion) [danny](person), youll smash it
    Parking in [Brighton](location) was [twenty quid](sum_of_money), never again.
    anyone fancy watching Gladiator at mine [saturday](day), say [8ish](clock_time)
    [Boots](business) had no [sun cream](shopping_item) left so I'll try [Superdrug](business).
    Let me know when you get home safe x
    [book club](occasion) is cancelled, [Fran](person) is stuck in [Swindon](location)
    told [Bill](person) the bill came to [$84](sum_of_money) and he went quiet
    Flight to [Malaga](location) leaves at [6.05am](clock_time), thanks a lot [easyJet](business).
    pls get [cat food](shopping_item), we ran out [yesterday](day)
    [Parents' evening](occasion) starts at [five](clock_time) and [Mr Okoye](person) wants a word.
    found a [desk lamp](shopping_item) in [camden](location) for [a fiver](sum_of_money)!!
    my phone is about to die so talk later
    Are you bringing [Hugo](person) to the [housewarming](occasion) [next Sunday](day)?
    dropping the car at [Kwik Fit](business) around [9](clock_time) then walking to [Roundhay Park](location)
    [Lina](person) wants [oat milk](shopping_item) and [bagels](shopping_item) for [brunch](occasion)
    The deposit is [£200](sum_of_money) and has to be in by [March 3rd](day).
    happy [new years eve](day) from [sydney](location), miss you loads [bea](person)
