everyday_disaster_reports:
  types:
    hazard: "a kind of natural disaster or dangerous event"
    storm_name: "the given name of a particular storm"
    settlement: "a named city, town or village"
    region: "a named province, state or country"
    river: "a named river or stream"
    relief_agency: "a named body giving emergency help"
    casualty_count: "the number of people dead, hurt or missing"
    relief_supply: "goods handed out to survivors"
  sentences: |
    At least [37](casualty_count) people died when a [landslide](hazard) buried part of [San Isidro](settlement) on Monday.
    [Hurricane Katrina](storm_name) left most of [New Orleans](settlement) under water in 2005.
    The [Red Cross](relief_agency) is handing out [blankets](relief_supply) and [bottled water](relief_supply) at the stadium.
    [Flooding](hazard) along the [Indus](river) has cut off hundreds of villages in [Sindh](region).
    Phone lines are down and the full picture is not yet clear.
    Governor Ana Ruelas said [twelve](casualty_count) were missing and [140](casualty_count) injured.
    The [Severn](river) is expected to peak at [Shrewsbury](settlement) overnight.
    [UNICEF](relief_agency) flew 40 tonnes of [hygiene kits](relief_supply) into [Mozambique](region) after [Cyclone Idai](storm_name).
    A magnitude 6.8 [earthquake](hazard) off [Hokkaido](region) triggered a small [tsunami](hazard).
    Some 5,000 residents of [Kelowna](settlement) left their homes as the [wildfire](hazard) advanced.
    [Typhoon Haiyan](storm_name) flattened much of [Tacloban](settlement), on the coast of [Leyte](region).
    Survivors urgently need [tarpaulins](relief_supply), according to [Oxfam](relief_agency).
    The death toll from the [avalanche](hazard) has risen to [nine](casualty_count).
    Schools will stay shut until engineers have inspected them.
    Sandbags line the [Danube](river) in [Passau](settlement), where the [Inn](river) is also rising.
    [FEMA](relief_agency) has sent [generators](relief_supply) to [Florida](region) ahead of [Milton](storm_name).
    Three years of [drought](hazard) have killed livestock across [Somalia](region) and northern [Kenya](region).
    Hospitals in [Izmir](settlement) treated [800](casualty_count) wounded, many for broken bones.
    [Storm Desmond](storm_name) pushed the [River Eden](river) over its defences.
    Boats hired by the [World Food Programme](relief_agency) carried [rice](relief_supply) up the [Congo](river).
    A [tornado](hazard) tore through [Elk Bend](settlement), [Oklahoma](region), killing [four](casualty_count).
    "We lost everything in ten minutes," one farmer said.
    [Volcanic eruptions](hazard) are closely monitored in [Iceland](region), and no one was hurt.
    [Médecins Sans Frontières](relief_agency) has run out of [chlorine tablets](relief_supply) in [Beira](settlement).
    Forecasters downgraded [Fiona](storm_name) but warned of a dangerous [storm surge](hazard).
    Divers pulled [two](casualty_count) bodies from the [Ebro](river) on Saturday.
    The [heatwave](hazard) is blamed for [1,200](casualty_count) deaths in [Andhra Pradesh](region).
    Families are sleeping in [tents](relief_supply) provided by [ShelterBox](relief_agency).
    Lufthansa cancelled flights to [Hamburg](settlement) as [gales](hazard) swept the coast.
    Drivers are urged to avoid all but essential journeys.
    [Aftershocks](hazard) continue to rattle [Kathmandu](settlement), hampering the delivery of [baby formula](relief_supply).
    Volunteers from [Caritas](relief_agency) reached [Valdora](settlement) on foot after the [mudslide](hazard).
everyday_diplomacy:
  types:
    country: "a sovereign state, by name"
    nationality: "an adjective or noun for a nation's people"
    diplomat: "an envoy or minister, by personal name"
    office: "an official post in government or diplomacy"
    international_body: "a named organisation of several states"
    treaty: "a named agreement between states"
    summit: "a named international meeting"
    city: "a town or city, by name"
  sentences: |
    [Norway](country) has offered to host a further round of talks in [Oslo](city).
    The [Brazilian](nationality) [foreign minister](office), [Otávio Lemos](diplomat), arrived late on Sunday.
    Delegates at [COP28](summit) in [Dubai](city) reaffirmed the goals of the [Paris Agreement](treaty).
    [Finland](country) joined [NATO](international_body) in 2023 after decades of neutrality.
    Both sides described the discussion as frank and constructive.
    [Ambassador](office) [Leila Mansouri](diplomat) presented her credentials in [Ottawa](city).
    The [African Union](international_body) and [ECOWAS](international_body) will send observers to [Ghana](country).
    Under the [Vienna Convention](treaty), embassy premises may not be entered without consent.
    [Kofi Annan](diplomat) served two terms as [secretary-general](office) of the [United Nations](international_body).
    [Japanese](nationality) and [Korean](nationality) officials met on the margins of the [Munich Security Conference](summit).
    Will [Chile](country) and [Peru](country) sign before the year is out?
    [Special envoy](office) [Henrik Dahl](diplomat) spent the week shuttling between [Cairo](city) and [Doha](city).
    The [Treaty of Lisbon](treaty) reshaped how the [European Union](international_body) conducts foreign policy.
    A joint statement is expected but has not been finalised.
    The statement, issued in French, thanked the [Swiss](nationality) for their patience.
    [India](country) used the [G20 Summit](summit) to press for debt relief.
    [Kissinger](diplomat) flew secretly from [Pakistan](country) to [Beijing](city) in 1971.
    [ASEAN](international_body) appointed [Mai Thi Lan](diplomat), a veteran [Vietnamese](nationality) official, to lead the mission.
    Post-war borders dominated the [Yalta Conference](summit), historians note.
    The [Antarctic Treaty](treaty) froze claims by [Argentina](country), [Britain](country) and others.
    A spokesman for the [high commissioner](office) declined to comment to The Guardian.
    Interpreters were asked to leave the room for the final hour.
    [Mexico](country) will reopen its consulate in [Guangzhou](city), [Inés Barragán](diplomat) announced.
    [Kenyan](nationality) negotiators want the [World Trade Organization](international_body) to revisit farm subsidies.
    The [Dayton Accords](treaty) owed much to the persistence of [Richard Holbrooke](diplomat).
    Leaders gathered in [Rio de Janeiro](city) for the [Earth Summit](summit).
    [Petrov](diplomat), the [chargé d'affaires](office), was invited to lunch at the ministry.
    Visa-free travel between [Georgia](country) and [Jordan](country) was also on the agenda.
    The [Canadian](nationality) [prime minister](office) will skip the [Summit of the Americas](summit).
    Nobody expects a breakthrough before the elections are over.
    [Australia](country) ratified the [Kyoto Protocol](treaty) in December 2007.
    Staff at the [OSCE](international_body) in [Vienna](city) welcomed the [Dutch](nationality) proposal.
everyday_local_news:
  types:
    person: "a human being, by name"
    organisation: "a named council, club, charity or business"
    school: "a named school or college"
    street: "a named road, lane or square"
    venue: "a named hall, park or public building"
    event: "a named fair, festival or race"
    date: "a day, month or year"
    money: "an amount of cash with its currency"
  sentences: |
    Pupils at [St Bede's Primary](school) raised [£640](money) for [Age UK](organisation) with a sponsored silence.
    [Mill Road](street) will close on [Sunday](date) for the [Harbury Half Marathon](event).
    Councillor [Pat Winstanley](person) said the roof of the [Corn Exchange](venue) was beyond patching.
    [Thornby Town Council](organisation) has set aside [£25,000](money) to fill potholes.
    Bin collections will run a day later than usual.
    The [Apple Day Fair](event) returns to [Jubilee Park](venue) on [12 October](date).
    [Edna Crowther](person), who taught at [Moorside High](school) until [1989](date), has turned 100.
    Traders on [Sheep Street](street) say the new parking charge of [£2](money) is driving shoppers away.
    A swan that wandered into [Westgate Library](venue) was rescued by the [RSPCA](organisation).
    Tickets for [Folk on the Quay](event) cost [£15](money) and go on sale [tomorrow](date).
    [Aldi](organisation) wants to build a store at the corner of [Station Approach](street) and [Kiln Lane](street).
    "We're over the moon," said [Imran Chaudhry](person), head of [Oakfield Academy](school).
    The [Rotary Club](organisation) meets at the [Memorial Hall](venue) every [Wednesday](date).
    Objectors say the flats would overlook their gardens.
    Twins [Mia](person) and [Joel](person) switched on the lights in [Market Square](street).
    [Riverside Leisure Centre](venue) reopens in [May](date) after a [£1.2m](money) refit.
    Students from [Calder College](school) built the winning float at the [Summer Carnival](event).
    A burst main left [Beech Avenue](street) without water, [Severn Trent](organisation) confirmed.
    [Gus Pemberton](person) took first prize for leeks at the [Wenlow Show](event) again.
    The youth theatre will perform Oliver Twist at the [Playhouse](venue) from [3 February](date).
    Volunteers from [Friends of Dene Wood](organisation) filled sixty bags with litter.
    Anyone wishing to help should bring gloves and sturdy boots.
    A [$10,000](money) grant will buy instruments for [Lincoln Middle School](school).
    Mayor [Denise Kowalczyk](person) cut the ribbon on [Fifth Street](street) on [Friday](date).
    Rain failed to dampen spirits at the [Lantern Parade](event), now in its ninth year.
    [Hartley's Butchers](organisation) is closing after trading since [1952](date).
    Parents want a crossing outside [Greenbank Infants](school) on [London Road](street).
    The funeral of [Arthur Beale](person) will be held at [All Saints Church](venue).
    Allotment rents will rise by [50p](money) from [next April](date).
    The decision was deferred until a site visit can be arranged.
    [Scouts](organisation) leader [Bev Tran](person) is appealing for a new minibus.
    Overflow parking for the [Winter Market](event) is behind [Victoria Baths](venue).
everyday_cvs:
  types:
    position: "a job title held or sought"
    employer: "a named organisation someone worked for"
    university: "a named place of higher education"
    degree: "an academic award such as BSc"
    field_of_study: "an academic subject someone studied"
    skill: "a professional ability or technique"
    software: "a named computer program or tool"
    language: "a human language someone speaks"
  sentences: |
    [Senior Accountant](position) at [Deloitte](employer) from 2018 to 2022, responsible for [tax planning](skill).
    [BSc](degree) in [Marine Biology](field_of_study), [University of Plymouth](university), first class honours.
    Fluent in [Spanish](language) and [Portuguese](language), with a working knowledge of [German](language).
    Advanced user of [Excel](software), [Tableau](software) and [SAP](software) in daily work.
    References are available on request from previous managers.
    Joined [Siemens](employer) as a [graduate engineer](position) after leaving [TU Delft](university).
    My strengths are [negotiation](skill), [budgeting](skill) and [public speaking](skill).
    Completed an [MBA](degree) at [INSEAD](university) while working full time in Paris.
    Taught [English](language) to adults for the [British Council](employer) in Madrid.
    Promoted from [barista](position) to [store manager](position) within eighteen months at [Costa](employer).
    [PhD](degree) in [economics](field_of_study), supervised by Professor Anne Keel at [McGill](university).
    Produced all [technical drawing](skill) for the team using [AutoCAD](software) and [Revit](software).
    Seeking a role as a [data analyst](position) where I can apply [statistical modelling](skill).
    I enjoy hill walking and sing in a choir.
    Read [History](field_of_study) at [Durham](university) before a [master's](degree) in [archive studies](field_of_study).
    [Staff Nurse](position), [Mercy General Hospital](employer): [wound care](skill) and [triage](skill) on a busy ward.
    Native [Polish](language) speaker, currently learning [Mandarin](language) at evening classes.
    Led the migration to [Salesforce](software) for 300 users at [Harlow Freight](employer).
    Holds a [Bachelor of Arts](degree) from [Howard University](university) with a minor in [philosophy](field_of_study).
    Five years of [copywriting](skill) and [search engine optimisation](skill) for French retailers.
    Worked summers as a [lifeguard](position) for [Center Parcs](employer).
    Available to start immediately and willing to relocate.
    Designed prototypes in [Figma](software) and ran weekly [usability testing](skill).
    Exchange semester at [Kyoto University](university), studying [linguistics](field_of_study) and [Japanese](language).
    As [Head of Procurement](position), cut supplier costs by 14% at [Unilever](employer).
    [LLM](degree) in [International Law](field_of_study), [Leiden](university), awarded with distinction in 2016.
    Comfortable with [bookkeeping](skill) in both [Xero](software) and [QuickBooks](software).
    Volunteer [interpreter](position) in [Arabic](language) and [Farsi](language) for [Refugee Action](employer).
    Left [Infosys](employer) to pursue an [M.Tech](degree) at [IIT Madras](university).
    Took a career break to care for a relative.
    Trained in [TIG welding](skill) during three years as an [apprentice fitter](position).
    Freelance [video editor](position) working mainly in [Premiere Pro](software).
everyday_job_adverts:
  types:
    vacancy: "the title of the job on offer"
    hiring_company: "the named business that is recruiting"
    salary: "the pay offered, as a sum"
    perk: "a benefit offered besides pay"
    work_location: "the named place where the job is based"
    contract_type: "the basis of employment, such as permanent"
    certification: "a licence or certificate applicants need"
    deadline: "the date by which applications must arrive"
  sentences: |
    [Fernhill Dairies](hiring_company) is looking for a [full-time](contract_type) [delivery driver](vacancy) in [Carlisle](work_location).
    You'll earn [£32,000](salary) plus [private healthcare](perk) and a [company car](perk).
    Applicants must hold a [forklift licence](certification) and apply by [14 March](deadline).
    WANTED: [Line Cook](vacancy), [$22/hr](salary), [free meals](perk), start right away!
    We welcome applications from people of all backgrounds.
    This [fixed-term](contract_type) post is based at our [Cardiff](work_location) office.
    Join [Lumio Labs](hiring_company) as a [Backend Developer](vacancy) and get [stock options](perk) from day one.
    A current [CSCS card](certification) is essential for all [site labourers](vacancy).
    Send your CV to Hannah Brook before [Friday 6 June](deadline).
    [Part-time](contract_type) [receptionist](vacancy) needed for a friendly dental practice in [Galway](work_location).
    Pay starts at [€48k](salary), rising to [€55k](salary) after probation.
    At [Northgale Energy](hiring_company) we offer [flexible hours](perk) and [paid parental leave](perk).
    Are you a [CPA](certification) ready to step up to [Financial Controller](vacancy)?
    No experience is needed, as full training is given.
    [Seasonal](contract_type) [fruit pickers](vacancy) wanted near [Mildura](work_location), with [free accommodation](perk).
    Applications close on [30 November](deadline) and interviews follow on 8 December.
    [Tarn & Weller](hiring_company) has openings in [Boston](work_location), [Denver](work_location) and [Austin](work_location).
    The [Project Lead](vacancy) reports to the managing director and should hold [PRINCE2](certification).
    [Freelance](contract_type) rate of [£400 a day](salary), with most work done in Photoshop.
    Enjoy a [gym membership](perk), a [staff discount](perk) and [28 days' holiday](perk).
    [Little Acorns Nursery](hiring_company) needs a [room leader](vacancy) with a [paediatric first aid certificate](certification).
    Hurry, the portal shuts on [Jan 15](deadline) for our [Zurich](work_location) [internship](contract_type).
    You will be a self-starter who thrives under pressure.
    [Permanent](contract_type) [night porter](vacancy) role paying [£12.60 per hour](salary).
    [Redrock Transit](hiring_company) will fund your [CDL](certification) and provide [dental insurance](perk).
    Our [Bengaluru](work_location) team is hiring a [QA tester](vacancy) at [₹9 lakh](salary).
    Late entries after [31/08/2025](deadline) will not be considered by [Oriel Housing](hiring_company).
    [Temporary](contract_type) cover is required for a [payroll clerk](vacancy) in [Slough](work_location).
    [Door supervisors](vacancy) must show a valid [SIA licence](certification) at interview.
    Only shortlisted candidates will be contacted, and no agencies please.
    [Koru Health](hiring_company) offers [NZ$95,000](salary) and [relocation assistance](perk) to the right [physiotherapist](vacancy).
    Apply by [next Monday](deadline) for [zero-hours](contract_type) work across [Greater Manchester](work_location).
