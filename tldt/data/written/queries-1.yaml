queries_flights:
  types:
    origin: "the city or airport the flight leaves from"
    destination: "the city, country or airport flown to"
    airline: "the company that operates the flight"
    departure_date: "the day of the outward flight"
    return_date: "the day of the flight back"
    cabin_class: "the class of seat on the plane"
    passenger_count: "how many people are flying"
    stops: "whether or how often the flight stops"
  sentences: |
    find me a [nonstop](stops) flight from [denver](origin) to [tampa](destination)
    does [aer lingus](airline) fly to [lisbon](destination) on [sundays](departure_date)
    [manchester](origin) [dubai](destination) [business class](cabin_class) [march 3rd](departure_date)
    i need [two](passenger_count) seats to [osaka](destination) coming back [the 19th](return_date)
    how much is [premium economy](cabin_class) on [air new zealand](airline)
    get me to [sao paulo](destination) from [jfk](origin) [tomorrow](departure_date)
    leaving [friday](departure_date) and returning [monday](return_date) for [4](passenger_count) adults
    anything [direct](stops) out of [gatwick](origin) with [easyjet](airline)
    what happens if i miss my connection
    show [one stop](stops) [qatar airways](airline) flights into [kathmandu](destination)
    we are [five](passenger_count) and want to fly [coach](cabin_class) to [orlando](destination)
    change my flight home to [next wednesday](return_date) please
    is there a [first class](cabin_class) seat left on [lufthansa](airline) [tonight](departure_date)
    i am in [nairobi](origin) and have to reach [kigali](destination) [today](departure_date)
    round trip to [reykjavik](destination) [june 8](departure_date) to [june 22](return_date)
    where can i fly [without a layover](stops) from [salt lake city](origin)
    [delta](airline) fares for [3](passenger_count) passengers departing [atlanta](origin)
    can i come back on [new years day](return_date) instead
    book [one](passenger_count) [economy](cabin_class) ticket [delhi](origin) to [goa](destination)
    i dont mind [two stops](stops) as long as its [turkish airlines](airline)
    which planes land at [charles de gaulle](destination) from [montreal](origin)
    look up [ryanair](airline) for [this weekend](departure_date) from [krakow](origin)
    upgrade my [singapore](destination) flight to [business](cabin_class)
    out on [the 2nd of may](departure_date) back [a week later](return_date)
    any [non stop](stops) options to [honolulu](destination) for [six](passenger_count) people
    when does the [klm](airline) from [schiphol](origin) get in
    i want to visit [vietnam](destination) and be home by [august 30](return_date)
    forget it the fares are too high
    price of [basic economy](cabin_class) between [chicago](origin) and [san juan](destination)
    [christmas eve](departure_date) flights to [cape town](destination) with [at most one connection](stops)
    has [jetblue](airline) got room for [7](passenger_count) on [thursday](departure_date)
    my mum needs a ticket out of [perth](origin) returning [in october](return_date)
    try [virgin atlantic](airline) [upper class](cabin_class) to [barbados](destination)
    to [lima](destination) from [bogota](origin) [the day after tomorrow](departure_date)
    only show me the [direct](stops) ones
    what would [eight](passenger_count) tickets to [malaga](destination) cost on [vueling](airline)
queries_hotels:
  types:
    hotel_name: "the name of a particular hotel or chain"
    city: "the town or city to stay in"
    proximity: "how close it should be to something"
    amenity: "a facility or service the hotel offers"
    room_type: "the kind of room or bed wanted"
    nights: "how many nights the stay lasts"
    check_in: "the day the guest arrives"
    price: "how cheap or expensive it should be"
    rating: "stars or how well it is reviewed"
  sentences: |
    [cheap](price) hotels in [porto](city) with [free breakfast](amenity)
    does the [holiday inn express](hotel_name) have a [pool](amenity)
    book a [twin room](room_type) for [three](nights) nights from [tuesday](check_in)
    [five star](rating) places [near the beach](proximity) in [cancun](city)
    i need somewhere [under 90 dollars](price) for [tonight](check_in)
    is there a [junior suite](room_type) free at [the savoy](hotel_name) on [april 12](check_in)
    find a [well reviewed](rating) hostel [within walking distance](proximity)
    [premier inn](hotel_name) [leeds](city) [2](nights) nights
    what time do i have to leave the room
    any [luxury](price) resorts with a [spa](amenity) and [kids club](amenity)
    we arrive in [kyoto](city) on [the 6th](check_in) and stay [four](nights) nights
    show me [top rated](rating) [budget](price) motels [close by](proximity)
    how much is a [king room](room_type) at the [mandarin oriental](hotel_name)
    somewhere [next to the airport](proximity) that has a [shuttle](amenity)
    extend my stay at [the old bell](hotel_name) by [one](nights) night
    [family room](room_type) in [san diego](city) with [parking](amenity) [this saturday](check_in)
    i want at least [4 stars](rating) but [not too pricey](price)
    which [marriott](hotel_name) is [closest](proximity) to me
    got any [singles](room_type) for [around 60 euros](price) in [ghent](city)
    move my arrival to [next friday](check_in) if you can
    is the [wifi](amenity) free at [motel 6](hotel_name)
    [seven](nights) nights in [marrakech](city) somewhere with a [rooftop terrace](amenity)
    list guesthouses [rated 9 or higher](rating) in [hoi an](city)
    need a [dorm bed](room_type) [in the centre](proximity) for [tomorrow](check_in)
    where can i stay in [new orleans](city) that is [affordable](price)
    can i get [late checkout](amenity) at the [four seasons](hotel_name)
    reserve the [honeymoon suite](room_type) for [5](nights) nights starting [valentines day](check_in)
    just send me the confirmation again
    the [best](rating) bed and breakfast [within 5 miles](proximity)
    [mid range](price) [tbilisi](city) hotels with [air conditioning](amenity)
    swap my [double](room_type) for a [studio](room_type) please
    has [inn at the market](hotel_name) got anything for [july 4th](check_in)
    i would like a [decent](rating) place with a [gym](amenity) for [ten](nights) nights
    whats the [least expensive](price) room in [zurich](city)
    [ibis](hotel_name) [not far from the station](proximity) in [lyon](city)
    only ones with [excellent reviews](rating) and an [ev charger](amenity)
queries_trains:
  types:
    from_station: "the station or town the journey starts at"
    to_station: "the station or town the journey ends at"
    via: "a place the train passes through or changes at"
    leave_time: "the time of day to set off"
    arrive_time: "the time by which to get there"
    travel_day: "the day of the journey"
    ticket_type: "the kind of fare or ticket"
    operator: "the company that runs the train"
  sentences: |
    next train from [york](from_station) to [kings cross](to_station)
    i have to be in [bristol](to_station) by [9 am](arrive_time) on [monday](travel_day)
    is the [7 42](leave_time) to [brighton](to_station) running [today](travel_day)
    buy an [off peak return](ticket_type) to [oxford](to_station) via [reading](via)
    does [amtrak](operator) go from [portland](from_station) to [seattle](to_station)
    [milan](from_station) [venice](to_station) [tomorrow](travel_day) [after lunch](leave_time)
    how much is a [monthly pass](ticket_type) on [metro north](operator)
    can i go through [crewe](via) and still arrive [before noon](arrive_time)
    i left my umbrella on the train
    what leaves [gare du nord](from_station) [around six](leave_time)
    [eurostar](operator) to [amsterdam](to_station) changing at [brussels](via)
    get me a [single](ticket_type) for the [quarter past eight](leave_time)
    which service reaches [glasgow central](to_station) at [17 30](arrive_time)
    are [deutsche bahn](operator) on strike [this thursday](travel_day)
    to [madrid](to_station) from [girona](from_station) by way of [zaragoza](via)
    i want to set off at [10](leave_time) and get in by [1](arrive_time)
    is my [advance ticket](ticket_type) valid on [crosscountry](operator)
    [sunday](travel_day) timetable for departures from [penn station](from_station)
    show routes to [vienna](to_station) that pass through [salzburg](via)
    anything leaving [clapham junction](from_station) [after midnight](leave_time)
    price of a [day ranger](ticket_type) for [boxing day](travel_day)
    need to reach [utrecht](to_station) [no later than 8 15](arrive_time)
    [renfe](operator) trains out of [seville](from_station) on [the 14th](travel_day)
    do i change at [preston](via) for [windermere](to_station)
    renew my [season ticket](ticket_type) between [woking](from_station) and [waterloo](to_station)
    which platform is the [11 05](leave_time) [lner](operator) service
    i board at [howrah](from_station) and get off at [patna](to_station)
    is there a toilet on board
    something arriving [around 4 pm](arrive_time) [next saturday](travel_day) would suit me
    is it quicker via [bern](via) or via [lucerne](via)
    refund my [open return](ticket_type) with [scotrail](operator)
    [early morning](leave_time) departures for [ottawa](to_station) on [may 9](travel_day)
    will the one from [cork](from_station) be in by [half ten](arrive_time)
    [one way](ticket_type) [trenitalia](operator) fare to [naples](to_station)
    im at [shinjuku](from_station) how do i get to [matsumoto](to_station)
    put me on the [2 pm](leave_time) that gets in at [5 20](arrive_time)
queries_taxis:
  types:
    pickup_place: "where the driver collects the passenger"
    dropoff_place: "where the passenger wants to be taken"
    pickup_time: "when the car should come"
    vehicle: "the kind of car wanted"
    riders: "the number of people travelling"
    company: "the taxi firm or ride app"
    payment_method: "how the ride will be paid for"
    driver_name: "the name of the driver"
  sentences: |
    get me a cab to [the airport](dropoff_place) [right now](pickup_time)
    order an [uber](company) from [home](pickup_place) to [work](dropoff_place)
    we need a [minivan](vehicle) for [six](riders) at [8 pm](pickup_time)
    can i pay [cash](payment_method) with [bolt](company)
    tell [mohammed](driver_name) i am waiting at [the side entrance](pickup_place)
    pick me up at [42 elm street](pickup_place) [in ten minutes](pickup_time)
    how much is a [black cab](vehicle) to [camden market](dropoff_place)
    tip [svetlana](driver_name) using my [visa](payment_method)
    why is it taking so long
    [lyft](company) for [3](riders) to [dodger stadium](dropoff_place)
    send a [wheelchair accessible van](vehicle) to [st marys hospital](pickup_place) to collect my dad
    take us to [the red lion](dropoff_place) there are [four](riders) of us
    is [carlos](driver_name) free to drive me [tomorrow at 5](pickup_time)
    put this ride on the [company account](payment_method)
    does [addison lee](company) have an [estate car](vehicle) available [tonight](pickup_time)
    from [terminal 2](pickup_place) to [the hilton](dropoff_place) for [two](riders) passengers
    i left my phone in the car with [dave](driver_name)
    schedule a [sedan](vehicle) for [6 30 am](pickup_time) and use [paypal](payment_method)
    change the drop off to [my sisters place](dropoff_place)
    is [grab](company) cheaper than [gojek](company) to [kuta beach](dropoff_place)
    collect [five](riders) guests from [the town hall](pickup_place) at [midnight](pickup_time)
    how far away is [priya](driver_name) now
    i want an [electric car](vehicle) to [union square](dropoff_place) [asap](pickup_time)
    do [yellow cab](company) take [apple pay](payment_method)
    im outside [the library](pickup_place) and going to [9 park lane](dropoff_place)
    book a [limo](vehicle) for [8](riders) people on [saturday evening](pickup_time)
    ask [mr okafor](driver_name) to stop at [the north gate](dropoff_place) and let me out
    cancel that i will walk instead
    switch from [debit card](payment_method) to [ride credits](payment_method)
    call [city cars](company) for a pickup at [the ferry terminal](pickup_place)
    just [one](riders) person heading [downtown](dropoff_place) at [noon](pickup_time)
    give [jean pierre](driver_name) a good review
    any [suv](vehicle) that can fetch me from [school](pickup_place)
    [central station](pickup_place) to [the zoo](dropoff_place) with [cabify](company)
    have the driver come at [quarter to seven](pickup_time) instead
    pay for the [tuk tuk](vehicle) with my [wallet balance](payment_method)
queries_used_cars:
  types:
    make: "the manufacturer of the car"
    model: "the model name of the car"
    year: "the year or years it was built"
    mileage: "how far the car has been driven"
    budget: "what the buyer wants to pay"
    colour: "the colour of the paint"
    fuel: "what the engine runs on"
    body_style: "the shape of the car, such as hatchback"
    feature: "equipment the car should have"
  sentences: |
    used [toyota](make) [corolla](model) [under 8000](budget)
    any [red](colour) [convertibles](body_style) with [low mileage](mileage)
    what is a [2016](year) [ford](make) [focus](model) worth
    i want a [diesel](fuel) [estate](body_style) with a [tow bar](feature)
    show me [hybrids](fuel) with [less than 40000 miles](mileage) on the clock
    does the [civic](model) come with [heated seats](feature)
    [land rover](make) [discovery](model) [2019 or newer](year) in [dark green](colour)
    looking for a [cheap](budget) [pickup](body_style) with [four wheel drive](feature)
    how do i transfer the title
    is [120k](mileage) too much for a [petrol](fuel) [golf](model)
    find a [silver](colour) [lexus](make) for [about 15 grand](budget)
    [electric](fuel) [hatchback](body_style) from [2021](year) with a [reversing camera](feature)
    who is selling a [nineties](year) [mazda](make) [miata](model)
    i can spend [up to 5000 pounds](budget) on a [skoda](make)
    have you got that [outback](model) in [white](colour)
    [minivans](body_style) with [sliding doors](feature) and [under 100000 km](mileage)
    list every [alfa romeo](make) [coupe](body_style) built [before 2005](year)
    is the [leaf](model) fully [electric](fuel)
    something [affordable](budget) with [cruise control](feature) for my daughter
    [black](colour) [jeep](make) [grand cherokee](model) with a [sunroof](feature)
    sell my [2012](year) [kia](make) with [87000 miles](mileage)
    are there [lpg](fuel) cars [between 3k and 6k](budget)
    i prefer a [saloon](body_style) in [metallic blue](colour)
    alert me when a [barely driven](mileage) [model 3](model) comes up
    compare the [hyundai](make) [tucson](model) and the [nissan](make) [rogue](model)
    need an [suv](body_style) with [seven seats](feature) for [no more than 20000](budget)
    was there a recall on the [2014](year) [fiesta](model)
    can i take it for a test drive
    [plug in hybrid](fuel) [volvo](make) [below 60k miles](mileage)
    does the [grey](colour) one have [parking sensors](feature)
    [mercedes benz](make) [sprinter](model) [high mileage](mileage) is fine
    any [yellow](colour) [beetle](model) from [1972](year) for sale
    what [gas](fuel) [sedans](body_style) can i get for [ten thousand dollars](budget)
    only cars with [leather interior](feature) and [android auto](feature)
    how reliable is a second hand [peugeot](make) [208](model)
    [bargain](budget) [vans](body_style) registered [after 2018](year)
