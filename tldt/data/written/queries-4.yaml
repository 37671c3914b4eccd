queries_electronics_shopping:
  types:
    device: "the kind of electronic product"
    manufacturer: "the company that makes the product"
    product_line: "the model name of a product"
    capacity: "how much storage or memory it has"
    screen_size: "how big the display is"
    capability: "something the product should be able to do"
    retailer: "the shop that sells it"
    item_condition: "whether it is new, used or repaired"
    spend: "how much the buyer will pay"
  sentences: |
    [55 inch](screen_size) [samsung](manufacturer) [tv](device) [under 600](spend)
    does [currys](retailer) stock the [macbook air](product_line) with [512gb](capacity)
    [refurbished](item_condition) [tablets](device) with [stylus support](capability)
    i want [noise cancelling](capability) [headphones](device) from [bose](manufacturer)
    find a [used](item_condition) [google](manufacturer) [pixel 7](product_line) on [ebay](retailer)
    [cheapest](spend) [2tb](capacity) [hard drive](device) you can find
    is the [kindle paperwhite](product_line) [waterproof](capability)
    any [open box](item_condition) [monitors](device) around [27 inches](screen_size)
    how long is the warranty on this
    [lenovo](manufacturer) [thinkpad x1](product_line) [14 inch](screen_size) [16 gigs](capacity)
    what [cameras](device) does [costco](retailer) have for [about 400 dollars](spend)
    a [phone](device) with [wireless charging](capability) and a [small](screen_size) screen
    should i get [128](capacity) or [256 gb](capacity) on the [iphone 15](product_line)
    show [budget](spend) [printers](device) that do [double sided printing](capability)
    is it safe to buy [second hand](item_condition) from [back market](retailer)
    [sony](manufacturer) [bravia](product_line) in [65 inches](screen_size) at [john lewis](retailer)
    i have [200 euros](spend) for a [smartwatch](device) with [gps](capability)
    order a [sandisk](manufacturer) [64 gig](capacity) [memory card](device)
    only [brand new](item_condition) [laptops](device) please
    who makes a [foldable](capability) [drone](device) that is [reasonably priced](spend)
    check [walmart](retailer) for the [galaxy tab s9](product_line)
    [e reader](device) with a [seven inch](screen_size) display and [32gb](capacity)
    are [anker](manufacturer) [power banks](device) any good
    [like new](item_condition) [canon](manufacturer) [eos r6](product_line) for [no more than 1200](spend)
    a [dishwasher safe](capability) [kitchen thermometer](device) from [target](retailer)
    [extra large](screen_size) [digital photo frame](device) for my gran
    does the [surface pro](product_line) come with [one terabyte](capacity)
    empty my basket and start over
    [jbl](manufacturer) [speaker](device) with [bluetooth](capability) at [argos](retailer)
    sell my [broken](item_condition) [dell](manufacturer) [xps](product_line)
    which [routers](device) have [parental controls](capability)
    [top of the range](spend) [asus](manufacturer) [17 inch](screen_size) [gaming laptop](device)
    has [micro center](retailer) got [8gb](capacity) [graphics cards](device)
    compare the [echo dot](product_line) with the [nest mini](product_line)
    need a [portable](capability) [projector](device) [below 150 pounds](spend)
    is a [reconditioned](item_condition) [nikon](manufacturer) worth it
queries_groceries:
  types:
    product: "a food or household item to buy"
    quantity: "how much or how many to buy"
    brand_name: "the maker of the product"
    supermarket: "the shop the order is from"
    quality: "a wanted property such as organic or ripe"
    delivery_slot: "when the shopping should arrive"
    substitute: "the item to get in place of another"
    list_name: "the name of a shopping list"
  sentences: |
    add [two pints](quantity) of [semi skimmed](quality) [milk](product) to my basket
    does [aldi](supermarket) sell [heinz](brand_name) [ketchup](product)
    if there is no [spinach](product) get [kale](substitute)
    deliver my [tesco](supermarket) order [tomorrow morning](delivery_slot)
    put [bin bags](product) on the [household bits](list_name) list
    [a dozen](quantity) [free range](quality) [eggs](product) please
    can [whole foods](supermarket) come [between 5 and 7](delivery_slot)
    use [margarine](substitute) instead of [butter](product)
    how much have i spent so far
    whats on my [weekly shop](list_name) list
    i need [500 grams](quantity) of [barilla](brand_name) [penne](product)
    are the [avocados](product) at [kroger](supermarket) [ripe](quality)
    order [3](quantity) [ben and jerrys](brand_name) [ice creams](product) for [tonight](delivery_slot)
    swap the [cod](product) for [haddock](substitute)
    buy everything on [camping trip](list_name) from [lidl](supermarket)
    [unsweetened](quality) [oatly](brand_name) [oat milk](product) [six cartons](quantity)
    is there a slot on [saturday at 10](delivery_slot)
    [limes](substitute) will do if they run out of [lemons](product)
    take [crisps](product) off the [party food](list_name) list
    find [organic](quality) [carrots](product) at [waitrose](supermarket)
    get [a kilo](quantity) of [frozen](quality) [prawns](product) [within the hour](delivery_slot)
    is [lavazza](brand_name) [coffee](product) on offer at [carrefour](supermarket)
    replace [cream](product) with [greek yogurt](substitute)
    start a list called [things for the new flat](list_name)
    [four rolls](quantity) of [bounty](brand_name) [paper towels](product)
    push my delivery back to [friday evening](delivery_slot)
    i want [seedless](quality) [grapes](product) otherwise [plums](substitute)
    ok thats all check me out
    copy [rice](product) and [lentils](product) to [pantry staples](list_name)
    reorder the [kelloggs](brand_name) [corn flakes](product) from [asda](supermarket)
    [one loaf](quantity) of [sliced](quality) [sourdough](product) by [8 am](delivery_slot)
    accept the [shallots](substitute) they sent in place of [onions](product)
    share [sunday roast](list_name) with my wife
    how much is [a jar](quantity) of [bonne maman](brand_name) [jam](product)
    book [ocado](supermarket) for [the 23rd](delivery_slot)
    we are out of [decaf](quality) [tea](product) again
queries_furniture:
  types:
    furniture_item: "the piece of furniture wanted"
    material: "what the piece is made from"
    style: "the design look or period"
    room: "the part of the home it is for"
    dimensions: "how big the piece is"
    shade: "the colour or finish"
    store: "the shop or maker selling it"
    price: "how costly it should be"
  sentences: |
    [mid century](style) [walnut](material) [sideboard](furniture_item) for the [dining room](room)
    does [ikea](store) have a [desk](furniture_item) [120 cm wide](dimensions)
    [emerald green](shade) [velvet](material) [sofa](furniture_item) [under 900](price)
    i need a [narrow](dimensions) [shoe cabinet](furniture_item) for my [hallway](room)
    show me [rustic](style) [coffee tables](furniture_item) from [pottery barn](store)
    any [low cost](price) [bunk beds](furniture_item) in [white](shade)
    is this [wardrobe](furniture_item) [solid oak](material) or [chipboard](material)
    [king size](dimensions) [bed frame](furniture_item) in a [japanese](style) look
    do you assemble it for me
    furnish a [nursery](room) for [less than 500 pounds](price)
    [matte black](shade) [steel](material) [bar stools](furniture_item) at [wayfair](store)
    what [art deco](style) [mirrors](furniture_item) would suit a [bathroom](room)
    a [bookcase](furniture_item) [no taller than six feet](dimensions)
    find [rattan](material) [chairs](furniture_item) for the [conservatory](room)
    has [west elm](store) got that [armchair](furniture_item) in [mustard](shade)
    something [minimalist](style) and [affordable](price) for my [home office](room)
    [8 by 10](dimensions) [jute](material) [rug](furniture_item) please
    whats the [most expensive](price) [recliner](furniture_item) at [dfs](store)
    i like [industrial](style) [shelves](furniture_item) in [dark grey](shade)
    will a [three seater](dimensions) [couch](furniture_item) fit my [lounge](room)
    [marble](material) [side table](furniture_item) for [about 150 dollars](price)
    order the [beige](shade) [ottoman](furniture_item) from [habitat](store)
    [victorian](style) [mahogany](material) [chest of drawers](furniture_item)
    ideas for a [scandinavian](style) [guest bedroom](room)
    do they make the [bench](furniture_item) in [2 metres](dimensions)
    [crate and barrel](store) [loungers](furniture_item) for the [patio](room)
    can you take the old one away
    a [compact](dimensions) [pine](material) [dresser](furniture_item) painted [sky blue](shade)
    got any [heavily discounted](price) [mattresses](furniture_item)
    i want a [glass](material) [display case](furniture_item) that looks [modern](style)
    [blush pink](shade) [headboard](furniture_item) from [dunelm](store)
    [kitchen](room) [trolley](furniture_item) [between 50 and 80](price)
    does [muji](store) sell [bamboo](material) [stools](furniture_item)
    [shabby chic](style) [dressing table](furniture_item) in [ivory](shade)
    need a [filing cabinet](furniture_item) [40 cm deep](dimensions) for the [study](room)
    show [leather](material) [sectionals](furniture_item) in [tan](shade)
queries_courses:
  types:
    subject: "the field or skill to be studied"
    institution: "the school, university or site that teaches"
    qualification: "the degree or certificate awarded"
    level: "how advanced the course is"
    study_mode: "how the teaching is delivered"
    course_length: "how long the course runs"
    start_date: "when the course begins"
    instructor: "the person who teaches it"
    fee: "what the course costs"
  sentences: |
    [beginner](level) [italian](subject) classes starting in [september](start_date)
    does [imperial college](institution) offer a [masters](qualification) in [data science](subject)
    [free](fee) [online](study_mode) courses on [creative writing](subject)
    sign me up for [machine learning](subject) with [andrew ng](instructor)
    is there a [six week](course_length) [pottery](subject) course [under 200](fee)
    [part time](study_mode) [mba](qualification) at [the open university](institution)
    something [advanced](level) taught by [gilbert strang](instructor)
    i want a [diploma](qualification) in [counselling](subject) that takes [one year](course_length)
    when is my next assignment due
    what begins [next month](start_date) on [coursera](institution)
    [intermediate](level) [sign language](subject) [in person](study_mode)
    is [professor okoye](instructor) teaching [organic chemistry](subject) [this spring](start_date)
    [cheap](fee) [two day](course_length) [first aid](subject) training
    can i do a [phd](qualification) by [distance learning](study_mode)
    show [introductory](level) [philosophy](subject) lectures by [michael sandel](instructor)
    [city lit](institution) [evening](study_mode) classes from [january 8](start_date)
    any [web development](subject) bootcamps lasting [three months](course_length)
    i can pay [up to 3000](fee) for a [teaching certificate](qualification)
    how do i join [ms tanaka](instructor) for [calligraphy](subject)
    [self paced](study_mode) [statistics](subject) on [khan academy](institution)
    which [bachelors](qualification) programmes at [mcgill](institution) start in [winter](start_date)
    im a [complete novice](level) and want to learn [woodworking](subject)
    a [ten hour](course_length) course for [about 40 dollars](fee) would be ideal
    has [david malan](instructor) got anything new on [edx](institution)
    [marine biology](subject) [associate degree](qualification) with [low tuition](fee)
    enrol me in the [expert](level) group from [monday](start_date)
    i would like to drop out
    does [delft](institution) run a [short](course_length) [hybrid](study_mode) programme
    reviews of [helen marsh](instructor) for [a level](qualification) [economics](subject)
    [history of art](subject) over [two semesters](course_length) beginning [in the autumn](start_date)
    are the [foundation](level) modules [free of charge](fee)
    study [nursing](subject) [on campus](study_mode) at [arizona state](institution)
    who teaches [music theory](subject) now that [mr dubois](instructor) has left
    [upper intermediate](level) [german](subject) for [four weeks](course_length) at the [goethe institut](institution)
    apply for the [postgraduate certificate](qualification) intake of [2026](start_date)
    where can i learn [how to fix a bike](subject) for [next to nothing](fee)
queries_parcel_tracking:
  types:
    carrier: "the company that delivers the parcel"
    tracking_number: "the code that identifies a shipment"
    contents: "what is inside the parcel"
    shipped_from: "the place the parcel is sent from"
    shipped_to: "the place the parcel is going to"
    weight: "how heavy the parcel is"
    service_level: "the speed or class of postage"
    safe_place: "where to leave it when nobody is in"
    delivery_day: "the day it should arrive"
  sentences: |
    where is my [dhl](carrier) parcel [jd0146000](tracking_number)
    how much to send [2 kg](weight) from [london](shipped_from) to [accra](shipped_to)
    leave the [dog food](contents) [behind the bins](safe_place)
    will my [shoes](contents) get here by [friday](delivery_day)
    please track [1z999aa10123](tracking_number) with [ups](carrier)
    ship a [guitar](contents) to [nashville](shipped_to) by [express](service_level)
    has the box from [shenzhen](shipped_from) cleared customs
    tell [fedex](carrier) to put it [on the porch](safe_place)
    it says delivered but nothing came
    [next day](service_level) rate for a [five pound](weight) package
    please reschedule [884201](tracking_number) for [monday](delivery_day)
    can [royal mail](carrier) take [perfume](contents) to [australia](shipped_to)
    my [passport](contents) was posted in [belfast](shipped_from) by [special delivery](service_level)
    if im out try [with the neighbour](safe_place) or [in the shed](safe_place)
    is [economy](service_level) from [germany](shipped_from) going to arrive by [the 20th](delivery_day)
    status of shipment [rr 4471 902 cn](tracking_number) please
    [usps](carrier) [priority](service_level) [12 ounces](weight) to [alaska](shipped_to)
    why are my [textbooks](contents) from [boston](shipped_from) so late
    i want it [tomorrow](delivery_day) left [at reception](safe_place)
    does [dpd](carrier) accept parcels [over 30 kilos](weight)
    redirect [ab77310](tracking_number) to [my office](shipped_to)
    to [manila](shipped_to) from [doha](shipped_from) about [ten kilos](weight) of [clothes](contents)
    [evri](carrier) left my [kettle](contents) [under the doormat](safe_place)
    upgrade it to [overnight](service_level) so it comes [wednesday](delivery_day)
    the number is [five five two nine one](tracking_number)
    print a [second class](service_level) label for [750 grams](weight)
    how long does [canada post](carrier) take between [halifax](shipped_from) and [calgary](shipped_to)
    let me talk to a real person
    are the [contact lenses](contents) coming [today](delivery_day)
    order [60318842](tracking_number) can go [in the garage](safe_place)
    has anything been dispatched from [the leipzig warehouse](shipped_from)
    post these [documents](contents) [registered](service_level) to [geneva](shipped_to)
    hold my [purolator](carrier) delivery until [next tuesday](delivery_day)
    its a [heavy](weight) box of [tools](contents) going to [cork](shipped_to)
    report [tba302918](tracking_number) as damaged the [vase](contents) is cracked
    get it there on [christmas eve](delivery_day) using [standard](service_level) shipping
