queries_trivia:
  types:
    person: "a real person, living or dead"
    country: "a nation or state of the world"
    natural_feature: "a named river, mountain, sea or desert"
    historical_event: "a named war, disaster or other past event"
    work_title: "the title of a book, play or film"
    attribute: "the fact that is asked for"
    year: "a year, decade or century"
    award: "a named prize or honour"
  sentences: |
    what is the [capital](attribute) of [burkina faso](country)
    who wrote [one hundred years of solitude](work_title)
    did [marie curie](person) win the [nobel prize](award) in [1911](year)
    [height](attribute) of [mount kilimanjaro](natural_feature) in feet
    who ruled [russia](country) during the [crimean war](historical_event)
    does the [danube](natural_feature) flow through [serbia](country)
    how many [oscars](award) did [gone with the wind](work_title) get
    tell me the [birthplace](attribute) of [nikola tesla](person)
    ask me a harder one
    was [the great fire of london](historical_event) in [1666](year)
    [population](attribute) of [canada](country) in [1950](year)
    was [meryl streep](person) in [the devil wears prada](work_title)
    what was the [death toll](attribute) of the [black death](historical_event)
    who took the [booker prize](award) in [1997](year)
    is the [gobi desert](natural_feature) in [china](country) or [mongolia](country)
    how old was [napoleon](person) at the [battle of waterloo](historical_event)
    [running time](attribute) of [lawrence of arabia](work_title)
    has anyone from [iran](country) won the [fields medal](award)
    whats the [depth](attribute) of [lake baikal](natural_feature)
    what did [charles darwin](person) publish in [1859](year)
    is [a tale of two cities](work_title) about the [french revolution](historical_event)
    name the [currency](attribute) and [official language](attribute) of [suriname](country)
    when did [amelia earhart](person) cross the [atlantic](natural_feature)
    did [to kill a mockingbird](work_title) get a [pulitzer](award)
    who led [cuba](country) in [the sixties](year)
    [start date](attribute) of the [spanish civil war](historical_event)
    did [tenzing norgay](person) climb [everest](natural_feature) in [1953](year)
    i give up whats the answer
    who dies at the end of [of mice and men](work_title)
    why did [sartre](person) refuse the [legion of honour](award)
    what was [jordan](country) called in [the 1920s](year)
    [middle name](attribute) of [michael jordan](person)
    where is the [source](attribute) of the [amazon](natural_feature)
    was [john f kennedy](person) president during the [cuban missile crisis](historical_event)
    which film beat [saving private ryan](work_title) to [best picture](award)
    how salty is the [dead sea](natural_feature)
queries_phone_plans:
  types:
    current_provider: "the network the customer is with or leaving"
    new_provider: "the network the customer may move to"
    data_allowance: "how much mobile data is included"
    monthly_cost: "what the plan costs each month"
    contract_length: "how long the agreement lasts"
    handset: "the model of phone"
    roaming_country: "a place abroad where the phone is used"
    extra: "an add on or included perk"
  sentences: |
    switch me from [vodafone](current_provider) to [giffgaff](new_provider)
    [unlimited](data_allowance) data for [under 20 a month](monthly_cost)
    [iphone 16](handset) on a [24 month](contract_length) deal with [50gb](data_allowance)
    will my [verizon](current_provider) plan work in [mexico](roaming_country)
    does [mint mobile](new_provider) include [hotspot](extra) if i join
    im with [ee](current_provider) and pay [45 pounds](monthly_cost) can you beat it
    add [5 gigs](data_allowance) for my trip to [turkey](roaming_country)
    [cheapest](monthly_cost) [30 day](contract_length) sim with [international calls](extra)
    why is my bill so high
    can i bring my [pixel 8](handset) over to [t mobile](new_provider)
    i want to join [telstra](new_provider) and leave [optus](current_provider)
    is [voicemail](extra) free while im in [japan](roaming_country)
    upgrade to the [galaxy s24](handset) for [35 dollars](monthly_cost) over [three years](contract_length)
    any [one year](contract_length) plans with [disney plus](extra) thrown in
    how do i get out of my [o2](current_provider) contract
    [100 gb](data_allowance) [no commitment](contract_length) [about 15 euros](monthly_cost)
    thinking of moving to [jio](new_provider) for the [2gb a day](data_allowance)
    does the [fairphone 5](handset) get signal in [south korea](roaming_country)
    remove [device insurance](extra) from my [rogers](current_provider) account
    keep my number when i go to [three](new_provider)
    i barely use [500 mb](data_allowance) so something [really cheap](monthly_cost)
    rates for texting from [switzerland](roaming_country) and [norway](roaming_country)
    trade in my [moto g](handset) and sign for [18 months](contract_length)
    would [visible](new_provider) be better than staying on [cricket](current_provider)
    a plan with [data rollover](extra) and [wifi calling](extra)
    drop me down to [ten gigabytes](data_allowance) at [12 quid](monthly_cost)
    unlock the [oneplus 12](handset) i got from [orange](current_provider)
    i have no signal at home
    going to [brazil](roaming_country) and need [20gb](data_allowance)
    what would [lebara](new_provider) give me on a [rolling](contract_length) basis
    is [spam blocking](extra) part of the [60 dollar](monthly_cost) plan
    [nokia 3310](handset) for my grandad with [no data](data_allowance)
    [airtel](current_provider) charged me for roaming in [nepal](roaming_country)
    sign me up with [tesco mobile](new_provider) for [twelve months](contract_length)
    get a [second line](extra) and an [iphone se](handset) for my kid
    can i use my allowance in [the canary islands](roaming_country)
queries_pets:
  types:
    species: "the kind of animal"
    breed: "the particular breed of the animal"
    pet_name: "what the pet is called"
    pet_age: "how old the animal is"
    ailment: "a sign of illness in the animal"
    food: "something the animal might eat"
    service: "a kind of care that can be booked"
    temperament: "the nature or behaviour wanted in a pet"
  sentences: |
    can [dogs](species) eat [grapes](food) or [cheese](food)
    book [grooming](service) for [bella](pet_name) my [cockapoo](breed)
    my [12 year old](pet_age) [cat](species) is [losing weight](ailment)
    are [beagles](breed) [good with children](temperament)
    [max](pet_name) ate [chocolate](food) and now he is [vomiting](ailment)
    adopt a [calm](temperament) [rabbit](species) [under two years](pet_age)
    how much is [neutering](service) for a [six month old](pet_age) [labrador](breed)
    why does my [parrot](species) keep [pulling out feathers](ailment)
    who is a good boy then
    is [biscuit](pet_name) due for [vaccinations](service)
    looking for an [affectionate](temperament) [maine coon](breed)
    are [strawberries](food) safe for [guinea pigs](species)
    find [boarding](service) for [luna](pet_name) and [mr whiskers](pet_name)
    [french bulldog](breed) with [itchy skin](ailment) after eating [chicken](food)
    which [lizards](species) are [easy to handle](temperament)
    how much [kibble](food) for an [eight week](pet_age) [german shepherd](breed)
    [pepper](pet_name) has been [limping](ailment) since her walk
    [obedience training](service) for a [stubborn](temperament) [dachshund](breed)
    can a [senior](pet_age) [horse](species) have [oats](food)
    my [goldfish](species) has [white spots](ailment)
    i want a [playful](temperament) [siamese](breed) about [a year old](pet_age)
    schedule [microchipping](service) for [captain jack](pet_name)
    is [sneezing](ailment) normal in a [hamster](species)
    do [border collies](breed) get less [energetic](temperament) at [five](pet_age)
    order more [salmon treats](food) for [ziggy](pet_name)
    who does [nail trimming](service) for [ferrets](species)
    [quiet](temperament) breeds like the [cavalier king charles spaniel](breed)
    what time does the vet close
    [olive](pet_name) is [fourteen](pet_age) and has [bad breath](ailment)
    should a [tortoise](species) get [lettuce](food) every day
    need [day care](service) for a [shy](temperament) [greyhound](breed)
    can [peanut butter](food) give a [pug](breed) [diarrhoea](ailment)
    cancel the [teeth cleaning](service) for [rocky](pet_name)
    how warm should a [three day old](pet_age) [duck](species) be kept
    my [ragdoll](breed) is [not drinking](ailment) should i worry
    are [rats](species) [friendly](temperament) pets to keep
queries_photo_editing:
  types:
    adjustment: "an image setting such as brightness"
    degree: "how much to change something"
    object_to_remove: "a thing to erase from the picture"
    image_region: "the part of the picture to work on"
    filter_name: "the name of a preset look"
    aspect_ratio: "the shape or size to crop to"
    file_format: "the type of file to save"
    caption_text: "words to write on the picture"
  sentences: |
    raise the [brightness](adjustment) by [20 percent](degree)
    erase the [power lines](object_to_remove) from the [sky](image_region)
    crop to [16 by 9](aspect_ratio) and save as [png](file_format)
    write [happy birthday mum](caption_text) along the [bottom](image_region)
    apply [sepia](filter_name) but only [slightly](degree)
    get rid of [the man in the hat](object_to_remove) on the [left side](image_region)
    [a bit](degree) more [contrast](adjustment) in the [foreground](image_region)
    make it [square](aspect_ratio) with the [noir](filter_name) filter
    undo that it looks awful
    export a [jpeg](file_format) at [1080 by 1350](aspect_ratio)
    add the words [wish you were here](caption_text) in the [top right corner](image_region)
    turn [saturation](adjustment) down [a lot](degree)
    can you take out the [bin](object_to_remove) and the [parked car](object_to_remove)
    try [golden hour](filter_name) at [half strength](degree)
    increase [blur](adjustment) on the [background](image_region)
    convert this [heic](file_format) to [tiff](file_format)
    caption it [first day of school](caption_text) and use [vivid warm](filter_name)
    drop the [exposure](adjustment) [one stop](degree)
    remove my [ex](object_to_remove) then crop to [portrait](aspect_ratio)
    put [for sale](caption_text) across the [middle](image_region)
    how would [black and white](filter_name) look in [4 3](aspect_ratio)
    boost [sharpness](adjustment) around the [eyes](image_region) [a touch](degree)
    i need a [webp](file_format) without the [date stamp](object_to_remove)
    change the text to [we are getting married](caption_text)
    set [warmth](adjustment) to [minus ten](degree)
    give it the [faded film](filter_name) look and a [panoramic](aspect_ratio) crop
    clean up the [dust spots](object_to_remove) near the [edges](image_region)
    show me the original again
    download as a [gif](file_format) that says [good morning](caption_text)
    lift the [shadows](adjustment) on her [face](image_region) by [15](degree)
    is [clarendon](filter_name) or [juno](filter_name) better here
    resize for a [5x7](aspect_ratio) print in [pdf](file_format)
    make the [seagull](object_to_remove) disappear please
    stamp [do not copy](caption_text) over the [whole image](image_region)
    keep the [raw](file_format) and reset the [white balance](adjustment)
    title this [summer in the city](caption_text) and make it [landscape](aspect_ratio)
queries_it_help_desk:
  types:
    software: "a program or online service"
    hardware: "a physical piece of computer equipment"
    problem: "what is going wrong"
    operating_system: "the system the computer or phone runs"
    error_code: "the code shown with an error"
    ticket_id: "the reference number of a support request"
    employee: "the colleague the request is about"
    priority: "how important the request is"
  sentences: |
    [outlook](software) [keeps crashing](problem) on [windows 11](operating_system)
    what does error [0x80070005](error_code) mean
    mark ticket [48213](ticket_id) as [urgent](priority)
    order a [docking station](hardware) for [priya shah](employee)
    my [laptop](hardware) [wont charge](problem) and its [critical](priority)
    can you install [photoshop](software) for [daniel](employee) on [macos](operating_system)
    getting a [403](error_code) when i open [sharepoint](software)
    any update on [inc0092](ticket_id) about the [printer](hardware)
    yes i already tried restarting it
    [grace](employee) is [locked out](problem) of [salesforce](software)
    does the [webcam](hardware) work with [ubuntu](operating_system)
    raise a [low](priority) priority request for a new [keyboard](hardware)
    [zoom](software) has [no sound](problem) through my [headset](hardware)
    assign [7731](ticket_id) to [mateo](employee) as a [p1](priority)
    the [scanner](hardware) shows [e05](error_code) and is [jammed](problem)
    how do i set up [slack](software) on [android](operating_system)
    close case [hd 2204](ticket_id) the [mouse](hardware) is fine now
    give [olga petrova](employee) access to [jira](software) [high](priority) priority
    [blue screen](problem) with code [0x0000007b](error_code) after updating [windows 10](operating_system)
    second [monitor](hardware) is [not detected](problem)
    is [req 560](ticket_id) still [medium](priority) or was it raised
    [excel](software) is [really slow](problem) for [kwame](employee)
    upgrade my [tablet](hardware) to [ios 18](operating_system)
    [teams](software) says [caa20002](error_code) every morning
    reopen [19004](ticket_id) because [chrome](software) still [freezes](problem)
    reset the password for [sam o neill](employee)
    this is [top](priority) priority the [server](hardware) is [down](problem)
    thanks you can close the chat
    will [autocad](software) run on [chrome os](operating_system)
    error [691](error_code) from [cisco anyconnect](software) on my [desktop](hardware)
    merge [3318](ticket_id) and [3320](ticket_id) they are both from [hannah](employee)
    [not urgent](priority) but my [trackpad](hardware) [sticks sometimes](problem)
    why do i see [502](error_code) in [firefox](software)
    put [debian](operating_system) on the spare [workstation](hardware) for [wei](employee)
    [dropbox](software) [stopped syncing](problem) with code [minus 36](error_code)
    who is handling number [six one four](ticket_id)
