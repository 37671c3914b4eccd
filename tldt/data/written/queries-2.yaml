queries_clothes_shopping:
  types:
    garment: "an item of clothing or footwear"
    brand: "the label that makes the clothes"
    size: "the size the item should be"
    color: "the color or pattern of the item"
    fabric: "the material it is made of"
    fit: "the cut or shape of the garment"
    occasion: "the event it will be worn to"
    price_range: "how much the shopper wants to spend"
  sentences: |
    [navy](color) [wool](fabric) [coat](garment) in a [medium](size)
    do you have [levis](brand) [bootcut](fit) [jeans](garment)
    i need a [dress](garment) for a [wedding](occasion) [under 100 pounds](price_range)
    show me [oversized](fit) [hoodies](garment) from [weekday](brand)
    are these [boots](garment) real [leather](fabric)
    what should i wear to a [job interview](occasion)
    [new balance](brand) [trainers](garment) size [9](size) in [grey](color)
    can you find [inexpensive](price_range) [linen](fabric) [shirts](garment)
    where are the fitting rooms please
    swap this for an [extra large](size) in [black](color)
    [slim fit](fit) [suit](garment) for [prom](occasion)
    does [uniqlo](brand) sell [cashmere](fabric) [scarves](garment) for [less than 50](price_range)
    looking for a [polka dot](color) [blouse](garment) in [petite](size)
    something [loose](fit) in [cotton](fabric) for a [beach holiday](occasion)
    is the [fruit of the loom](brand) one available in [xxl](size)
    add the [burgundy](color) [cardigan](garment) to my bag
    i want [high waisted](fit) [leggings](garment) for [around 30 dollars](price_range)
    any [silk](fabric) [ties](garment) suitable for a [funeral](occasion)
    [the north face](brand) [rain jacket](garment) [age 10](size)
    have you got anything [high end](price_range) in [velvet](fabric)
    order [striped](color) [pyjamas](garment) in [small](size) for my son
    outfit ideas for the [office christmas party](occasion) that are [not expensive](price_range)
    does [zara](brand) do [wide leg](fit) [trousers](garment) in [cream](color)
    i am a [34 waist](size) will these [chinos](garment) do
    [denim](fabric) [skirt](garment) [between 20 and 40 euros](price_range)
    get me [gold](color) [sandals](garment) for my [graduation](occasion)
    is there a [cropped](fit) version of this [blazer](garment)
    i want to return my last order
    [dr martens](brand) in a [uk 6](size) please
    which [socks](garment) are made of [merino](fabric)
    [cheapest](price_range) [olive green](color) [parka](garment) you have
    a [tailored](fit) [waistcoat](garment) to wear on a [first date](occasion)
    whats new from [free people](brand) in [plus size](size)
    i dont like [polyester](fabric) show me other [tops](garment)
    [relaxed](fit) [carhartt](brand) [overalls](garment) in [brown](color)
    can i get the [bikini](garment) in [leopard print](color)
queries_property_search:
  types:
    property_type: "the kind of home, such as flat or bungalow"
    neighbourhood: "the district or town to live in"
    bedrooms: "the number of bedrooms"
    bathrooms: "the number of bathrooms"
    price_limit: "the rent or price the searcher can pay"
    feature: "something the home should have"
    condition: "the state of repair or age of the home"
    sort_order: "how the results should be ordered"
  sentences: |
    [two](bedrooms) bed [flat](property_type) in [hackney](neighbourhood) with a [balcony](feature)
    show [houses](property_type) [under 400k](price_limit) [newest first](sort_order)
    [3](bedrooms) bed [2](bathrooms) bath in [silver lake](neighbourhood)
    any [newly renovated](condition) [condos](property_type) with a [doorman](feature)
    i can pay [1500 a month](price_limit) for a [studio](property_type)
    sort the [park slope](neighbourhood) listings by [lowest price](sort_order)
    find a [run down](condition) [farmhouse](property_type) with [stables](feature)
    we need [four](bedrooms) bedrooms and [at least two](bathrooms) bathrooms
    when can i speak to the agent
    [bungalows](property_type) for sale around [st albans](neighbourhood)
    is there anything [move in ready](condition) for [below 250000](price_limit)
    list places with a [south facing garden](feature) [biggest to smallest](sort_order)
    [townhouse](property_type) with [three](bathrooms) baths and a [double garage](feature)
    what does a [one](bedrooms) bedroom go for in [kreuzberg](neighbourhood)
    [brand new](condition) [apartments](property_type) in [dubai marina](neighbourhood) by [most popular](sort_order)
    my budget is [half a million](price_limit) and i want a [sea view](feature)
    does the [cottage](property_type) have a [fireplace](feature)
    [5](bedrooms) bedroom [4](bathrooms) bathroom [villa](property_type) with a [pool](feature)
    put the [most recently reduced](sort_order) at the top
    i dont mind one that [needs work](condition) if its in [didsbury](neighbourhood)
    rent a [loft](property_type) in [the mission](neighbourhood) for [max 3000](price_limit)
    just [one](bathrooms) bathroom is fine but we want [off street parking](feature)
    [cheap](price_limit) [duplexes](property_type) near [logan square](neighbourhood)
    order them by [distance](sort_order) and hide anything [unfinished](condition)
    got any [six](bedrooms) bed student places in [headingley](neighbourhood)
    [well maintained](condition) [semi](property_type) with a [cellar](feature)
    tell me when a [houseboat](property_type) comes up for [less than 90 grand](price_limit)
    stop sending me these alerts please
    homes in [surry hills](neighbourhood) with [2 or more](bathrooms) bathrooms
    [penthouses](property_type) from [highest to lowest price](sort_order)
    is the [ranch house](property_type) in [cedar park](neighbourhood) in [good shape](condition)
    somewhere with a [lift](feature) and [2](bedrooms) bedrooms [up to 900 euros](price_limit)
    change it to [one and a half](bathrooms) baths
    which [maisonettes](property_type) have a [roof terrace](feature)
    [derelict](condition) [barns](property_type) for auction [oldest listing first](sort_order)
    moving to [leith](neighbourhood) and need [three](bedrooms) bedrooms
queries_job_search:
  types:
    job_title: "the role or occupation sought"
    employer: "the organisation that is hiring"
    work_location: "the town or region where the job is"
    salary: "how much the job should pay"
    contract_type: "the hours or terms of employment"
    skill: "an ability, tool or language the job uses"
    seniority: "the level of experience of the role"
    benefit: "a perk that comes with the job"
  sentences: |
    [part time](contract_type) [receptionist](job_title) jobs in [cardiff](work_location)
    is [siemens](employer) hiring [junior](seniority) [electrical engineers](job_title)
    roles that use [python](skill) and pay [over 90k](salary)
    i want a [permanent](contract_type) post with a [company car](benefit)
    [senior](seniority) [data analyst](job_title) [toronto](work_location) [sql](skill)
    does [trader joes](employer) offer [health insurance](benefit)
    find [well paid](salary) work for someone who speaks [mandarin](skill)
    any [entry level](seniority) openings at [bank of america](employer) in [charlotte](work_location)
    help me update my cv please
    [forklift driver](job_title) vacancies paying [at least 18 an hour](salary)
    show [freelance](contract_type) gigs that need [video editing](skill)
    who gives [paid parental leave](benefit) to [nurses](job_title) in [texas](work_location)
    apply for the [sous chef](job_title) position at [nobu](employer)
    [graduate](seniority) schemes in [the midlands](work_location) with [visa sponsorship](benefit)
    i know [welding](skill) and want [temporary](contract_type) work
    can a [dental hygienist](job_title) make [six figures](salary) in [ohio](work_location)
    [save the children](employer) [fixed term](contract_type) roles in [amman](work_location)
    looking for [mid level](seniority) [product manager](job_title) jobs with [stock options](benefit)
    drop anything [below 35000](salary) from the list
    do i need [excel](skill) to be a [payroll clerk](job_title)
    [seasonal](contract_type) jobs at [royal mail](employer) near [swindon](work_location)
    set an alert for [executive level](seniority) posts at [unilever](employer)
    [lifeguard](job_title) work with [free accommodation](benefit) in [crete](work_location)
    what is out there for [bookkeeping](skill) at [around 45k](salary)
    [full time](contract_type) [primary school teacher](job_title) in [auckland](work_location)
    has [ikea](employer) replied to my application yet
    i would like a [four day week](benefit) and a [good pension](benefit)
    how long should a cover letter be
    [trainee](seniority) [plumber](job_title) earning [500 a week](salary)
    which teams at [spotify](employer) want [machine learning](skill) experience
    no more [zero hours](contract_type) listings thank you
    [experienced](seniority) [crane operator](job_title) wanted in [rotterdam](work_location)
    jobs with [tuition reimbursement](benefit) at [home depot](employer)
    im good at [public speaking](skill) what could i do in [dublin](work_location)
    [high paying](salary) [contract](contract_type) roles for a [translator](job_title)
    save that [night porter](job_title) ad for later
queries_banking:
  types:
    amount: "a sum of money"
    source_account: "the account the money is taken from"
    target_account: "the account the money goes into"
    payee: "the person who receives a payment"
    merchant: "a shop or business that charged the card"
    date: "the day or period of a transaction"
    frequency: "how often a payment repeats"
    spending_category: "the kind of thing money was spent on"
  sentences: |
    move [200 dollars](amount) from [checking](source_account) to [savings](target_account)
    send [maria](payee) [fifty quid](amount) [tomorrow](date)
    how much did i spend on [groceries](spending_category) [last month](date)
    what is this [12 99](amount) charge from [netflix](merchant)
    pay [my landlord](payee) [950](amount) [every month](frequency)
    top up my [isa](target_account) out of the [joint account](source_account)
    show my [amazon](merchant) purchases [since january](date)
    set up a [weekly](frequency) transfer into the [holiday fund](target_account)
    i have forgotten my pin again
    did [tom becker](payee) get the [300 euros](amount) i sent on [friday](date)
    list all [fuel](spending_category) payments at [shell](merchant)
    use my [business account](source_account) to pay [anjali](payee)
    put [a grand](amount) in my [pension pot](target_account) [once a year](frequency)
    am i spending more on [eating out](spending_category) than [transport](spending_category)
    dispute the [best buy](merchant) transaction from [november 3](date)
    withdraw [80](amount) from my [current account](source_account)
    stop the [fortnightly](frequency) payment to [mrs dlamini](payee)
    why did [pret a manger](merchant) bill me twice [yesterday](date)
    into [emergency savings](target_account) please and take it from [my main account](source_account)
    cap my [entertainment](spending_category) budget at [150 pounds](amount)
    wire [2500](amount) to [uncle joe](payee) on [the first](date)
    does [planet fitness](merchant) charge me [monthly](frequency) or [annually](frequency)
    clear my [credit card](target_account) using the [rainy day fund](source_account)
    total for [utilities](spending_category) in [2023](date) please
    add [li wei](payee) as someone i can pay
    has the refund from [asos](merchant) reached my [everyday account](target_account)
    save [five dollars](amount) [each day](frequency) from my [spending account](source_account)
    freeze everything i think i was scammed
    what went on [childcare](spending_category) [this week](date)
    i owe [grandma](payee) [twenty](amount) so send it [today](date)
    deposit this cheque in the [college fund](target_account)
    block any more charges from [dollar shave club](merchant)
    give [the babysitter](payee) [60 bucks](amount) [every other friday](frequency)
    file the [walgreens](merchant) receipt under [health](spending_category)
    take [rs 5000](amount) out of my [salary account](source_account)
    find the payment of [74 pounds 20](amount) made [two weeks ago](date)
queries_recipes:
  types:
    dish: "the name of a prepared food"
    ingredient: "a food the cook wants to use"
    excluded_ingredient: "a food that must be left out"
    cuisine: "the country or region of the cooking"
    diet: "a dietary rule the food must follow"
    cooking_time: "how long it should take to make"
    appliance: "the equipment used to cook it"
    servings: "how many people it should feed"
    chef: "the cook who wrote the recipe"
  sentences: |
    recipe for [vegan](diet) [lasagne](dish) without [mushrooms](excluded_ingredient)
    what can i make with [leeks](ingredient) and [bacon](ingredient) in [20 minutes](cooking_time)
    show me [nigella lawson](chef) [brownies](dish) for [eight](servings)
    [quick](cooking_time) [thai](cuisine) recipes with no [peanuts](excluded_ingredient)
    how do i do [chicken wings](dish) in the [air fryer](appliance)
    scale the [shepherds pie](dish) to serve [12](servings)
    i have [aubergines](ingredient) and fancy something [lebanese](cuisine)
    [gluten free](diet) [banana bread](dish) in a [bread maker](appliance)
    read me the next step again
    does [ottolenghi](chef) have anything using [cauliflower](ingredient)
    [slow cooker](appliance) dinners for [4](servings) that are [low carb](diet)
    can i make [pesto](dish) and skip the [pine nuts](excluded_ingredient)
    [korean](cuisine) side dishes ready in [under half an hour](cooking_time)
    find the [julia child](chef) version of [coq au vin](dish)
    im allergic to [eggs](excluded_ingredient) but want [pancakes](dish)
    use up leftover [rice](ingredient) in the [microwave](appliance) for [one](servings)
    is [toad in the hole](dish) doable in [45 minutes](cooking_time)
    [halal](diet) [mexican](cuisine) food for [twenty](servings) guests
    a [madhur jaffrey](chef) [dal](dish) with [spinach](ingredient)
    anything but [coriander](excluded_ingredient) and make it [vegetarian](diet)
    [instant pot](appliance) [risotto](dish) with [butternut squash](ingredient)
    give me a [ten minute](cooking_time) [keto](diet) breakfast
    traditional [polish](cuisine) [dumplings](dish) for [six](servings) people
    how does [gordon ramsay](chef) cook [scallops](ingredient)
    [potato salad](dish) hold the [mayo](excluded_ingredient)
    ideas for [salmon](ingredient) on the [barbecue](appliance)
    i only have [an hour](cooking_time) to feed [five](servings)
    save this one to my favourites
    [southern italian](cuisine) recipes with [anchovies](ingredient) but not [olives](excluded_ingredient)
    is the [mary berry](chef) [lemon drizzle cake](dish) [dairy free](diet)
    [wok](appliance) meals with [tofu](ingredient) that are [fast](cooking_time)
    teach me to make [nigerian](cuisine) [jollof rice](dish)
    what did [ina garten](chef) put in her [meatloaf](dish)
    [kosher](diet) desserts that dont contain [gelatin](excluded_ingredient)
    [french onion soup](dish) for [two](servings) in a [dutch oven](appliance)
    got a tin of [chickpeas](ingredient) any [moroccan](cuisine) suggestions
