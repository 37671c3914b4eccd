queries_hiking:
  types:
    trail_name: "the name of a path or route"
    area: "the park, range or region to walk in"
    trail_length: "how far the walk is"
    grade: "how easy or hard the walk is"
    scenery: "something to see along the way"
    route_shape: "whether it is a loop or one way"
    elevation_gain: "how much climbing there is"
    suitability: "who or what the trail should suit"
  sentences: |
    [easy](grade) [circular](route_shape) walks in the [peak district](area)
    how long does the [west highland way](trail_name) take
    a [5 mile](trail_length) hike with a [waterfall](scenery) that is [dog friendly](suitability)
    is [angels landing](trail_name) too [strenuous](grade) for me
    trails in [yosemite](area) with [under 1000 feet](elevation_gain) of climbing
    find a [short](trail_length) [flat](elevation_gain) path [suitable for pushchairs](suitability)
    is the [tongariro crossing](trail_name) [one way](route_shape) or a [loop](route_shape)
    where can i see [wildflowers](scenery) in the [dolomites](area)
    i think i took a wrong turn
    [moderate](grade) [out and back](route_shape) [around 12 km](trail_length)
    does the [bright angel trail](trail_name) have [river views](scenery)
    something [tough](grade) in [snowdonia](area) with [900 metres](elevation_gain) of ascent
    [kid friendly](suitability) hikes to a [lake](scenery) in [banff](area)
    download the map for [the path of the gods](trail_name)
    i want [at least twenty miles](trail_length) and [lots of climbing](elevation_gain)
    any [wheelchair accessible](suitability) routes through [redwoods](scenery)
    [point to point](route_shape) treks across the [pyrenees](area)
    is [ben nevis mountain track](trail_name) [ok for older walkers](suitability)
    show [challenging](grade) ones with [glaciers](scenery) in [patagonia](area)
    a [three kilometre](trail_length) [round walk](route_shape) past [castle ruins](scenery)
    keep the gain [below 300 m](elevation_gain) and make it [gentle](grade)
    do i need a permit for the [inca trail](trail_name)
    [long](trail_length) walks with [sea cliffs](scenery) in [pembrokeshire](area)
    which part of the [appalachian trail](trail_name) is [hardest](grade)
    [linear](route_shape) route in the [blue mountains](area) [good for running](suitability)
    can we do [8 miles](trail_length) with [hardly any uphill](elevation_gain)
    take me to the [hot springs](scenery) on the [laugavegur](trail_name)
    how much water should i carry
    [expert](grade) scrambles in the [cairngorms](area) gaining [over 3000 ft](elevation_gain)
    a [figure of eight](route_shape) of [about 15k](trail_length) would be nice
    paths [open to horses](suitability) in the [new forest](area)
    is the [coast to coast](trail_name) rated [difficult](grade)
    [caves](scenery) or [gorges](scenery) on a [family friendly](suitability) walk
    best [loops](route_shape) in [great smoky mountains](area) [under ten miles](trail_length)
    anything with [500 vertical metres](elevation_gain) and a [summit view](scenery)
    save the [kings trail](trail_name) in [lapland](area) for later
queries_hairdressers:
  types:
    treatment: "a hair or beauty service"
    hairstyle: "the cut or look wanted"
    hair_colour: "the shade the hair should be dyed"
    hair_type: "the natural texture or state of the hair"
    stylist: "the person who does the hair"
    salon: "the name of the salon or barber shop"
    appointment_time: "the day or time of the booking"
    price_level: "how much the customer wants to pay"
  sentences: |
    book a [trim](treatment) with [jess](stylist) [on saturday](appointment_time)
    who is good with [curly](hair_type) hair at [toni and guy](salon)
    i want [copper](hair_colour) [highlights](treatment) for [under 80](price_level)
    would a [pixie cut](hairstyle) suit [thick](hair_type) hair
    is [marco](stylist) working at [the cutting room](salon) [tomorrow](appointment_time)
    [cheap](price_level) barber for a [skin fade](hairstyle) [today](appointment_time)
    how long does [balayage](treatment) take on [fine](hair_type) hair
    can [aisha](stylist) do [box braids](hairstyle) [next week](appointment_time)
    sorry i have to cancel
    go [platinum blonde](hair_colour) at [bleach london](salon)
    [keratin treatment](treatment) for [frizzy](hair_type) hair [around 100 dollars](price_level)
    move my [blow dry](treatment) to [4 30](appointment_time)
    show me a [chestnut brown](hair_colour) [bob](hairstyle)
    does [supercuts](salon) do a [beard trim](treatment) for [ten pounds](price_level)
    i usually see [kim](stylist) for my [root touch up](treatment)
    [upmarket](price_level) place for a [french twist](hairstyle) on [june 14](appointment_time)
    will [pastel pink](hair_colour) take on [damaged](hair_type) hair
    call [a cut above](salon) and ask for [stefan](stylist)
    [curtain bangs](hairstyle) and a [deep condition](treatment) [this afternoon](appointment_time)
    who does [afro](hair_type) hair at a [reasonable](price_level) price
    dye it [jet black](hair_colour) and give me a [mullet](hairstyle)
    has [great clips](salon) got anything [before 10](appointment_time)
    how much does [leanne](stylist) charge for [extensions](treatment)
    my hair is [very straight](hair_type) can i get a [perm](treatment)
    [hot towel shave](treatment) at [ruffians](salon) [friday lunchtime](appointment_time)
    is [ash grey](hair_colour) or [honey](hair_colour) easier to keep up
    just a [buzz cut](hairstyle) for [no more than 15](price_level)
    do you take walk ins
    leave a review for [andre](stylist) at [head to toe](salon)
    [long layers](hairstyle) for [wavy](hair_type) hair please
    i fancy [auburn](hair_colour) [lowlights](treatment) with [noor](stylist)
    any [low cost](price_level) [scalp massage](treatment) [on sunday](appointment_time)
    what can be done with [thinning](hair_type) hair besides a [crew cut](hairstyle)
    where is [the hair lounge](salon) exactly
    rebook [tony](stylist) [in six weeks](appointment_time) for the same [undercut](hairstyle)
    a [toner](treatment) to get it more [silver](hair_colour)
queries_parking:
  types:
    landmark: "the place the driver wants to park near"
    car_park: "the name of a car park or operator"
    start_time: "when the parking begins"
    end_time: "when the parking ends"
    stay_length: "how long the car will be left"
    registration: "the number plate of the vehicle"
    facility: "a feature the parking should have"
    rate: "what the parking should cost"
  sentences: |
    parking near [wembley stadium](landmark) from [2 pm](start_time) to [11 pm](end_time)
    pay for [two hours](stay_length) for [ab12 cde](registration)
    is there [free](rate) parking by [the hospital](landmark)
    does [ncp victoria](car_park) have [ev charging](facility)
    extend my session until [six](end_time) please
    [covered](facility) spot at [logan airport](landmark) for [a week](stay_length)
    i arrive at [8 30](start_time) and leave at [5](end_time)
    add plate [7xyz123](registration) to my account
    where did i leave the car
    [cheapest](rate) garage close to [times square](landmark) for [90 minutes](stay_length)
    reserve [q park chinatown](car_park) starting [noon](start_time)
    any [disabled bays](facility) at [westgate multi storey](car_park)
    has [kl 55 mno](registration) got a fine from [euro car parks](car_park)
    somewhere [under 3 dollars an hour](rate) with [security cameras](facility)
    can i stay at [market street garage](car_park) till [midnight](end_time)
    need a space by [the convention center](landmark) from [tomorrow morning](start_time)
    start parking [now](start_time) for [yd68 hgf](registration)
    [valet](facility) near [the opera house](landmark) for [the whole evening](stay_length)
    how much is [three days](stay_length) at [long stay south](car_park)
    book [friday](start_time) through [sunday night](end_time) for [less than 40](rate)
    change the vehicle to [b mw 2041](registration)
    [underground](facility) parking at [the old town square](landmark) that is [not expensive](rate)
    im only stopping [ten minutes](stay_length) outside [the post office](landmark)
    is [riverside lot b](car_park) full at the moment
    [nine](start_time) till [half three](end_time) near [my sons school](landmark)
    my reg is [lm19 ttv](registration) and i need [45 mins](stay_length)
    which ones have [motorbike spaces](facility) and a [flat fee](rate)
    the machine swallowed my coins
    dropping it off on [the 3rd](start_time) and collecting on [the 10th](end_time)
    directions to [millennium garages](car_park) by [the art institute](landmark)
    stop the meter for [gtr 884](registration) at [quarter past four](end_time)
    [overnight](stay_length) with [24 hour access](facility) for [about 10 euros](rate)
    where can i park for [bondi beach](landmark) from [7 am](start_time)
    does [impark](car_park) let me stay [a month](stay_length)
    get a permit for [wp07 rsk](registration) valid until [december](end_time)
    a place with [no height limit](facility) near [the ferry port](landmark)
queries_insurance:
  types:
    policy_type: "the kind of insurance"
    insurance_company: "the firm that provides the cover"
    insured_item: "the possession that is covered"
    incident: "the harm or loss that happened or might"
    premium: "the regular price paid for the policy"
    excess: "what the customer pays towards a claim"
    cover_limit: "the most the policy will pay out"
    policy_number: "the reference of a policy"
  sentences: |
    get me a [travel](policy_type) insurance quote from [allianz](insurance_company)
    is my [bike](insured_item) covered for [theft](incident)
    [life](policy_type) cover of [500000](cover_limit) for [under 30 a month](premium)
    raise the deductible on [hx44921](policy_number) to [1000](excess)
    i want to claim for [water damage](incident) to my [carpet](insured_item)
    does [geico](insurance_company) do [renters](policy_type) with a [250 dollar](excess) deductible
    why has [aviva](insurance_company) put me up to [640 a year](premium)
    add my [engagement ring](insured_item) to policy [7730 1182](policy_number)
    i dont understand the small print
    will [state farm](insurance_company) pay up to [20k](cover_limit) for [hail](incident)
    [cheap](premium) [pet](policy_type) insurance with [zero](excess) excess
    cancel [pl 90456](policy_number) with [direct line](insurance_company)
    my [phone](insured_item) was [stolen](incident) do i pay the first [75 pounds](excess)
    i need [two million](cover_limit) of [public liability](policy_type)
    insure a [caravan](insured_item) against [fire](incident) and [flood](incident)
    can i get [contents](policy_type) for [about 8 pounds monthly](premium)
    when does [c5518207](policy_number) come up for renewal
    [axa](insurance_company) [health](policy_type) plan with [unlimited](cover_limit) cover
    report a [collision](incident) involving my [van](insured_item) under [mv20931](policy_number)
    would a [500](excess) excess bring it down to [45 per month](premium)
    is [3000 euros](cover_limit) enough for my [cello](insured_item)
    compare [progressive](insurance_company) and [liberty mutual](insurance_company) for [auto](policy_type)
    does it include [lost luggage](incident) up to [1500](cover_limit)
    send the certificate for [ho 338 12](policy_number)
    [lowest](premium) premium for [landlord](policy_type) insurance with a [high](excess) deductible
    my [laptop](insured_item) got [dropped](incident) can i claim from [lemonade](insurance_company)
    increase the payout to [a quarter of a million](cover_limit)
    how long until someone calls me back
    is [subsidence](incident) part of [buildings](policy_type) cover
    i pay [112 dollars](premium) to [allstate](insurance_company) for the [boat](insured_item)
    lower my excess from [400](excess) to [150](excess)
    the policy is [nine two six four one](policy_number) and its about a [burglary](incident)
    protect my [camera gear](insured_item) for [5 grand](cover_limit)
    whats the best [dental](policy_type) plan at [20 a month or less](premium)
    take the [motorbike](insured_item) off [zr 11870](policy_number)
    does [zurich](insurance_company) cover [storm damage](incident) to a [fence](insured_item)
queries_car_hire:
  types:
    rental_company: "the firm that hires out the car"
    collection_point: "where the car is picked up"
    return_point: "where the car is handed back"
    collection_date: "the day the hire starts"
    return_date: "the day the hire ends"
    car_class: "the size or category of vehicle"
    transmission: "the kind of gearbox"
    add_on: "an optional extra for the hire"
    driver_age: "how old the driver is"
  sentences: |
    rent a [compact](car_class) at [faro airport](collection_point) from [monday](collection_date) to [friday](return_date)
    does [hertz](rental_company) have an [automatic](transmission) [suv](car_class)
    pick up in [los angeles](collection_point) and drop off in [las vegas](return_point)
    i am [22](driver_age) can i hire from [avis](rental_company)
    add a [child seat](add_on) and [sat nav](add_on)
    [manual](transmission) [economy](car_class) car for [tomorrow](collection_date)
    can i bring it back to [nice](return_point) on [the 18th](return_date)
    [sixt](rental_company) [munich](collection_point) [convertible](car_class) [july 2](collection_date)
    do i have to fill the tank
    keep the [people carrier](car_class) until [next thursday](return_date)
    is an [extra driver](add_on) free with [enterprise](rental_company) if she is [24](driver_age)
    one way from [christchurch](collection_point) to [queenstown](return_point) in a [campervan](car_class)
    i cant drive a [stick shift](transmission) so make it [auto](transmission)
    collect [this saturday](collection_date) at [the train station](collection_point) with [snow chains](add_on)
    who rents to a [nineteen](driver_age) year old in [miami](collection_point)
    leave it at [heathrow terminal 5](return_point) on [sunday](return_date)
    [europcar](rental_company) prices for [april 4](collection_date) until [april 11](return_date)
    a [full size](car_class) with [unlimited mileage](add_on) please
    my dad is [78](driver_age) and wants an [automatic](transmission)
    does [budget](rental_company) allow returns in [vancouver](return_point)
    start the hire [today](collection_date) from [the downtown branch](collection_point)
    how much is [collision cover](add_on) on a [luxury](car_class) car
    returning to [bari](return_point) but collecting in [rome](collection_point)
    is the [manual](transmission) cheaper at [alamo](rental_company)
    surcharge for drivers [under 25](driver_age) on a [cargo van](car_class)
    we need it from [the 9th](collection_date) through [the end of the month](return_date)
    get a [4x4](car_class) with a [roof rack](add_on) in [windhoek](collection_point)
    there was already a scratch on it
    change the drop off to [my hotel](return_point) on [wednesday](return_date)
    cancel my [thrifty](rental_company) booking that starts [easter monday](collection_date)
    driver aged [35](driver_age) [midsize](car_class) [semi automatic](transmission)
    do i need a [toll pass](add_on) if i finish in [porto](return_point)
    whats available at [keflavik](collection_point) on [new years eve](collection_date)
    can [national](rental_company) extend me to [august 6](return_date)
    we are both [over 30](driver_age) and want [roadside assistance](add_on)
    any [mini](car_class) with a [standard](transmission) gearbox in [palermo](collection_point)
