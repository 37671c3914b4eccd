technical_telecoms:
  types:
    carrier: "a company that runs a communications network"
    equipment_maker: "a company that manufactures network equipment"
    protocol: "a named set of rules for exchanging data"
    access_technology: "a named way of connecting subscribers"
    network_element: "a kind of device or node in a network"
    impairment: "an effect that degrades a signal or service"
    data_rate: "a transmission speed in bits per second"
    spectrum_band: "a radio frequency or named range of frequencies"
    authority: "a regulator or standards body"
    location: "a named town, region or country"
  sentences: |
    [Vodafone](carrier) has switched on [5G](access_technology) at [3.5 GHz](spectrum_band) in [Manchester](location), using radios supplied by [Ericsson](equipment_maker).
    [Crosstalk](impairment) and [attenuation](impairment) limit [VDSL2](access_technology) to about [30 Mbit/s](data_rate) on longer copper loops.
    The [Internet Engineering Task Force](authority) ([IETF](authority)) standardised [QUIC](protocol) partly to avoid the shortcomings of [TCP](protocol).
    [Rain fade](impairment) is more severe in the [Ka band](spectrum_band) than in the [C band](spectrum_band), particularly over [Indonesia](location).
    A misconfigured [router](network_element) withdrew the [BGP](protocol) announcements of [Rogers](carrier), disrupting service across [Canada](location).
    Field crews will need access to the roof and should give the landlord two days' notice.
    [GPON](access_technology) shares [2.5 Gbit/s](data_rate) among subscribers through passive [splitters](network_element) fed from one [optical line terminal](network_element).
    [Ofcom](authority) auctioned the [700 MHz](spectrum_band) band, with [EE](carrier) and [Three](carrier) among the successful bidders.
    Calls are set up with [SIP](protocol) and carried by [RTP](protocol), which is sensitive to [jitter](impairment) and [packet loss](impairment).
    [Ciena](equipment_maker) and [Telstra](carrier) demonstrated [800 Gb/s](data_rate) on a single wavelength between [Sydney](location) and [Melbourne](location).
    In [LTE](access_technology), each [base station](network_element) schedules transmissions so as to reduce [co-channel interference](impairment).
    The [FCC](authority) opened [6 GHz](spectrum_band) to unlicensed use, greatly enlarging the room available for [Wi-Fi](access_technology).
    [Deutsche Telekom](carrier) is replacing [Huawei](equipment_maker) [antennas](network_element) at several thousand sites with units from [Nokia](equipment_maker).
    [Repeaters](network_element) on the cable from [Fortaleza](location) restore signal power but do not correct [chromatic dispersion](impairment).
    [3GPP](authority) defined [NB-IoT](access_technology) for meters and sensors that seldom need more than [50 kbit/s](data_rate).
    The [cable modem](network_element) obtains an address by [DHCP](protocol) and is then monitored through [SNMP](protocol).
    [Safaricom](carrier) still depends on [GSM](access_technology) at [900 MHz](spectrum_band) for coverage in rural [Kenya](location).
    [Congestion](impairment) at the [Amsterdam](location) [gateway](network_element) cut evening speeds to [4 Mbps](data_rate) for many Netflix viewers.
    [Cisco](equipment_maker) and [Juniper](equipment_maker) both support [MPLS](protocol) and [OSPF](protocol) on their larger [switches](network_element).
    Wholesale prices are reviewed every three years, following a period of public consultation.
    [Comcast](carrier) says that [DOCSIS 4.0](access_technology) will deliver a symmetrical [2 Gbps](data_rate) over its existing plant.
    The [International Telecommunication Union](authority) ([ITU](authority)) reserves part of the [VHF](spectrum_band) range for maritime safety.
    [Multipath fading](impairment) worsens in the streets of [Seoul](location), so [SK Telecom](carrier) has added hundreds of [small cells](network_element).
    Weak authentication in [SS7](protocol) worries [ENISA](authority), which notes that [Diameter](protocol) inherits similar problems.
    Sunil Mittal confirmed that [Airtel](carrier) would retire [3G](access_technology) and reuse its [2100 MHz](spectrum_band) holdings.
    Each [femtocell](network_element) from [Samsung](equipment_maker) connects to the core through an [IPsec](protocol) tunnel.
    Subscribers in [Tromsø](location) complained of [echo](impairment) after [Telenor](carrier) migrated them away from [ISDN](access_technology).
    A backhaul link in the [E band](spectrum_band) can carry [10 Gbit/s](data_rate) over a few kilometres.
    [Anatel](authority) approved the [ZTE](equipment_maker) terminal for sale in [Brazil](location) after tests for [intermodulation](impairment).
    [Bufferbloat](impairment) can make a [100 Mbps](data_rate) line feel slow, because [DNS](protocol) replies wait behind bulk traffic.
technical_psychology:
  types:
    disorder: "a mental illness or developmental condition"
    therapy: "a form of psychological treatment"
    cognitive_bias: "a systematic error in judgement"
    mental_faculty: "an ability such as memory or attention"
    personality_trait: "a stable feature of a person's character"
    assessment: "a named questionnaire, scale or experimental task"
    theory: "a named explanatory account of mind or behaviour"
    psychologist: "a named researcher or therapist"
    brain_region: "a part of the brain"
    participant_group: "the kind of people studied or treated"
  sentences: |
    [Cognitive behavioural therapy](therapy) ([CBT](therapy)) lowered scores on the [Beck Depression Inventory](assessment) among [adolescents](participant_group) with [major depression](disorder).
    [Kahneman](psychologist) and [Tversky](psychologist) described [anchoring](cognitive_bias) several years before they formulated [prospect theory](theory).
    Damage to the [hippocampus](brain_region) impairs [episodic memory](mental_faculty) while leaving [procedural learning](mental_faculty) largely intact.
    [Undergraduates](participant_group) high in [conscientiousness](personality_trait) and low in [neuroticism](personality_trait) reported more regular sleep.
    The [Stroop task](assessment) taxes [selective attention](mental_faculty) and reliably activates the [anterior cingulate cortex](brain_region).
    Sessions took place in a quiet room and lasted no longer than forty minutes.
    [Marsha Linehan](psychologist) devised [dialectical behaviour therapy](therapy) for [borderline personality disorder](disorder) while working in Seattle.
    Drawing on [attachment theory](theory), [Mary Ainsworth](psychologist) observed [infants](participant_group) in the [Strange Situation](assessment).
    [Veterans](participant_group) with [post-traumatic stress disorder](disorder) ([PTSD](disorder)) showed heightened responses in the [amygdala](brain_region).
    [Hindsight bias](cognitive_bias) and the [halo effect](cognitive_bias) influenced the ratings given even by experienced [judges](participant_group).
    The [NEO-PI-R](assessment) measures five broad domains, including [extraversion](personality_trait), [agreeableness](personality_trait) and [openness](personality_trait).
    [Working memory](mental_faculty), as indexed by the [n-back task](assessment), is often weaker in [children](participant_group) with [ADHD](disorder).
    [Exposure therapy](therapy) remains the preferred treatment for [agoraphobia](disorder), although many people decline it.
    [Albert Bandura](psychologist) based [social learning theory](theory) partly on experiments with [preschoolers](participant_group) at Stanford.
    The [Wason selection task](assessment) is often cited as evidence of [confirmation bias](cognitive_bias) in [deductive reasoning](mental_faculty).
    [Perfectionism](personality_trait) predicts relapse in [anorexia nervosa](disorder), even after successful [family therapy](therapy).
    Lesions of the [fusiform gyrus](brain_region) can abolish [face recognition](mental_faculty), a condition known as [prosopagnosia](disorder).
    [Self-determination theory](theory), advanced by [Deci](psychologist) and [Ryan](psychologist), explains why rewards sometimes undermine interest.
    [Older adults](participant_group) were less prone to the [sunk cost fallacy](cognitive_bias), despite slower [processing speed](mental_faculty).
    The original effect did not replicate in a larger sample recruited from several countries.
    [Impulsivity](personality_trait) in [gambling disorder](disorder) has been linked to altered signalling in the [ventral striatum](brain_region).
    [Nurses](participant_group) who received [mindfulness-based stress reduction](therapy) improved on the [Maslach Burnout Inventory](assessment).
    [Leon Festinger](psychologist) proposed [cognitive dissonance theory](theory) to account for attitudes that shift after a choice.
    The [Dunning–Kruger effect](cognitive_bias) may reflect a statistical artefact rather than poor [metacognition](mental_faculty).
    Sertraline combined with [psychoeducation](therapy) relieved [obsessive-compulsive disorder](disorder) in about half of the [outpatients](participant_group).
    Maturation of the [prefrontal cortex](brain_region) supports better [inhibitory control](mental_faculty) and a decline in [sensation seeking](personality_trait).
    [Narcissism](personality_trait) correlated with the [self-serving bias](cognitive_bias) and, more weakly, with the [Rosenberg Self-Esteem Scale](assessment).
    [Carl Rogers](psychologist) offered [client-centred therapy](therapy) as an alternative to [psychoanalysis](therapy) in the 1940s.
    According to [dual-coding theory](theory), pictures aid [recall](mental_faculty) because they are stored in two forms.
    The American Psychiatric Association revised its criteria for [autism](disorder) and [schizophrenia](disorder) in 2013.
technical_economics:
  types:
    indicator: "a statistic describing an economy"
    policy: "a kind of government or monetary measure"
    central_bank: "a named monetary authority"
    international_body: "an organisation of several states"
    economist: "a named person who studies economics"
    economy: "a named country or currency area"
    currency: "a named unit of money, without an amount"
    sum_of_money: "an amount of money with its currency"
    percentage: "a figure in per cent"
    sector: "an industry or branch of economic activity"
  sentences: |
    [Inflation](indicator) in the [United Kingdom](economy) peaked at [11.1%](percentage), well above the target of the [Bank of England](central_bank).
    The [International Monetary Fund](international_body) ([IMF](international_body)) agreed to lend [Argentina](economy) [$57 billion](sum_of_money) as the [peso](currency) collapsed.
    [David Card](economist) and [Alan Krueger](economist) found that a higher [minimum wage](policy) did not reduce jobs in [fast food](sector).
    [Tourism](sector) accounts for roughly [20 per cent](percentage) of [gross domestic product](indicator) ([GDP](indicator)) in [Croatia](economy).
    Years of [quantitative easing](policy) by the [Bank of Japan](central_bank) weakened the [yen](currency) against the [dollar](currency).
    All series are seasonally adjusted, and the latest quarter should be treated as provisional.
    [Tariffs](policy) of [25%](percentage) protected [steelmaking](sector) but raised costs in [construction](sector) and [car manufacturing](sector).
    The [OECD](international_body) expects the [unemployment rate](indicator) in [Spain](economy) to fall below [ten per cent](percentage).
    [Milton Friedman](economist) and [Anna Schwartz](economist) blamed the [Federal Reserve](central_bank) for allowing the [money supply](indicator) to shrink.
    [Iceland](economy) imposed [capital controls](policy) in 2008 to halt the slide of the [króna](currency).
    [Remittances](indicator) to [India](economy) exceeded [US$100 billion](sum_of_money) for the first time, the [World Bank](international_body) estimates.
    The [European Central Bank](central_bank) ([ECB](central_bank)) adopted [negative interest rates](policy) to stimulate lending in the [euro area](economy).
    [Labour productivity](indicator) grew by only [0.4%](percentage) in [retail](sector) and declined outright in [mining](sector).
    [Esther Duflo](economist) argues that [cash transfers](policy) seldom discourage work, citing experiments in several countries.
    When the [Swiss National Bank](central_bank) abandoned its [exchange-rate floor](policy), the [franc](currency) jumped against the [euro](currency).
    [Austerity](policy) narrowed the [budget deficit](indicator) of [Greece](economy), yet [public debt](indicator) stayed above [€300 billion](sum_of_money).
    The [Gini coefficient](indicator) fell in [Brazil](economy) as employment shifted from [agriculture](sector) into [services](sector).
    Analysts at Goldman Sachs expect the [People's Bank of China](central_bank) to tolerate a weaker [renminbi](currency).
    [Export subsidies](policy) worth [£240 million](sum_of_money) were challenged before the [World Trade Organization](international_body).
    Households are assumed to live for two periods and to leave nothing to their children.
    [Keynes](economist) advocated [public works](policy) during slumps, a prescription that [Hayek](economist) firmly rejected.
    Output cuts by [OPEC](international_body) lifted the [current account surplus](indicator) of [Saudi Arabia](economy) considerably.
    A [wealth tax](policy) of [2 percent](percentage), as proposed by [Gabriel Zucman](economist), would fall on very few families.
    The [Asian Development Bank](international_body) committed [$450 million](sum_of_money) to [transport](sector) projects in the [Philippines](economy).
    [Median income](indicator) reached [52,000 euros](sum_of_money), with the strongest gains recorded in [finance](sector) and [insurance](sector).
    The [Riksbank](central_bank) has practised [inflation targeting](policy) since the 1990s, when [Sweden](economy) floated the [krona](currency).
    [Bond yields](indicator) in [Turkey](economy) climbed past [30%](percentage) as savers abandoned the [lira](currency).
    Writing in Econometrica, [James Heckman](economist) showed how self-selection distorts estimates of women's wages.
    [Rent control](policy) saved sitting tenants about [€180](sum_of_money) a month but depressed [housing starts](indicator).
    [Nigeria](economy) ended its [fuel subsidy](policy) in 2023, and the [consumer price index](indicator) rose steeply thereafter.
technical_agriculture:
  types:
    crop: "a plant grown for harvest"
    cultivar: "a named variety of a crop"
    pest: "an insect or other animal that damages crops"
    weed: "an unwanted plant in a field"
    plant_disease: "a disease of crops"
    pesticide: "a chemical that kills weeds, insects or fungi"
    fertiliser: "a substance applied to feed crops"
    farming_practice: "a technique for managing land or crops"
    amount_per_area: "a yield or application rate per unit of land"
    growing_region: "a named place where farming is done"
  sentences: |
    [Winter wheat](crop) cv. [Skyfall](cultivar) yielded [10.2 t/ha](amount_per_area) in [Lincolnshire](growing_region) despite an early outbreak of [yellow rust](plant_disease).
    [Fall armyworm](pest) ([Spodoptera frugiperda](pest)) has damaged [maize](crop) throughout [Malawi](growing_region) since it was first reported.
    Apply [urea](fertiliser) at [120 kg/ha](amount_per_area) in two dressings, preferably just before rain is expected.
    Populations of [Palmer amaranth](weed) resistant to [glyphosate](pesticide) now infest [cotton](crop) and [soybean](crop) in [Arkansas](growing_region).
    [Russet Burbank](cultivar) is susceptible to [late blight](plant_disease) and needs regular protection with [mancozeb](pesticide).
    Plots were arranged in four blocks, with a wide discard strip along the headland.
    [Crop rotation](farming_practice) and [delayed drilling](farming_practice) suppress [black-grass](weed) more reliably than [flufenacet](pesticide) alone.
    The International Rice Research Institute released [IR8](cultivar), which transformed [rice](crop) production in [Punjab](growing_region).
    [Drip irrigation](farming_practice) delivers [potassium nitrate](fertiliser) directly to [tomatoes](crop) in the greenhouses of [Almería](growing_region).
    [Panama disease](plant_disease) destroyed [Gros Michel](cultivar) plantations, and a new race now threatens [Cavendish](cultivar).
    Without [imidacloprid](pesticide), growers of [sugar beet](crop) struggle to control the [aphids](pest) that spread [virus yellows](plant_disease).
    [Farmyard manure](fertiliser) spread at [25 tonnes per hectare](amount_per_area) benefited the following [barley](crop) for two seasons.
    [Intercropping](farming_practice) [sorghum](crop) with [cowpea](crop) reduces the emergence of [Striga](weed) on poor soils.
    In [Marlborough](growing_region), [canopy thinning](farming_practice) lowers the risk of [powdery mildew](plant_disease) on [Sauvignon Blanc](cultivar).
    [No-till](farming_practice) fields in [Iowa](growing_region) averaged [195 bushels per acre](amount_per_area) but harboured more [slugs](pest).
    Syngenta markets [azoxystrobin](pesticide) for use against [leaf spot](plant_disease) in [peanuts](crop) and many vegetables.
    [Diammonium phosphate](fertiliser) ([DAP](fertiliser)) placed beneath the seed improved the establishment of [chickpea](crop).
    [Codling moth](pest) attacks [Gala](cultivar) and [Granny Smith](cultivar) equally, so both orchards rely on [mating disruption](farming_practice).
    [Wild oats](weed) and [ryegrass](weed) cut yields of [canola](crop) in [Western Australia](growing_region) by up to a third.
    Prices at the farm gate were disappointing, and many growers chose to store their harvest.
    [Mulching](farming_practice) with straw smothered the [chickweed](weed) but had little effect on [field bindweed](weed).
    Smallholders in [Huila](growing_region) replanted with [Castillo](cultivar) after [leaf rust](plant_disease) devastated their [coffee](crop).
    The [Colorado potato beetle](pest) quickly became resistant to [DDT](pesticide) and later to [permethrin](pesticide).
    For [oilseed rape](crop), [ammonium sulphate](fertiliser) at [200 kg per hectare](amount_per_area) corrects most deficiencies.
    [Whiteflies](pest) transmit [mosaic disease](plant_disease) between stands of [cassava](crop) around [Lake Victoria](growing_region).
    A John Deere sprayer applied [dicamba](pesticide) at [0.5 L/ha](amount_per_area) to patches of [creeping thistle](weed).
    [Liming](farming_practice) discourages [clubroot](plant_disease) in [cabbage](crop), whereas waterlogging makes it much worse.
    [Compost](fertiliser) and [bone meal](fertiliser) are permitted in organic systems, but [superphosphate](fertiliser) is not.
    Swarms of [desert locusts](pest) stripped [millet](crop) and [teff](crop) across [Tigray](growing_region) within days.
    [Terracing](farming_practice) and [cover cropping](farming_practice) together halved soil loss from the steep [olive](crop) groves.
technical_nutrition:
  types:
    food: "something eaten or drunk"
    vitamin: "a vitamin, by letter or chemical name"
    dietary_mineral: "an inorganic element needed in the diet"
    macronutrient: "a protein, fat, carbohydrate or fibre"
    health_condition: "a disease, deficiency or intolerance"
    diet: "a named pattern of eating"
    quantity: "an amount of a food, nutrient or energy"
    population: "a group of people defined by age or state"
    advisory_body: "a named organisation issuing dietary advice"
  sentences: |
    [Pregnant women](population) are advised to take [400 µg](quantity) of [folic acid](vitamin) daily to prevent [neural tube defects](health_condition).
    The [Mediterranean diet](diet) emphasises [olive oil](food), [legumes](food) and [fish](food), with little [red meat](food).
    [Vitamin C](vitamin) ([ascorbic acid](vitamin)) improves the absorption of [iron](dietary_mineral) from [lentils](food) eaten at the same meal.
    The [World Health Organization](advisory_body) recommends that [adults](population) consume less than [2 g](quantity) of [sodium](dietary_mineral) a day.
    A [ketogenic diet](diet), very low in [carbohydrate](macronutrient), can control [epilepsy](health_condition) in some [children](population).
    Participants weighed everything they ate for a week and returned their diaries by post.
    [Beriberi](health_condition) appeared wherever [polished rice](food), which lacks [thiamine](vitamin), became the staple.
    [One cup](quantity) of [milk](food) supplies about [300 mg](quantity) of [calcium](dietary_mineral) and useful amounts of [riboflavin](vitamin).
    People following a [vegan diet](diet) need a reliable source of [vitamin B12](vitamin) to avoid [anaemia](health_condition).
    The [European Food Safety Authority](advisory_body) ([EFSA](advisory_body)) considers [25 grams](quantity) of [fibre](macronutrient) sufficient for normal bowel function.
    [Goitre](health_condition) became rare in Switzerland after [iodine](dietary_mineral) was added to [table salt](food).
    [Endurance athletes](population) replenish their reserves faster when [glucose](macronutrient) is combined with [protein](macronutrient).
    Lifelong adherence to a [gluten-free diet](diet) is the only established treatment for [coeliac disease](health_condition).
    [Brazil nuts](food) are so rich in [selenium](dietary_mineral) that [a handful](quantity) may exceed the safe limit.
    The [American Heart Association](advisory_body) favours replacing [saturated fat](macronutrient) with [polyunsaturated fat](macronutrient) to prevent [coronary disease](health_condition).
    [Breastfed infants](population) at northern latitudes need [400 IU](quantity) of [vitamin D](vitamin) to guard against [rickets](health_condition).
    Rich in [potassium](dietary_mineral) and [magnesium](dietary_mineral), the [DASH diet](diet) is effective against [hypertension](health_condition).
    Researchers at Monash University developed the [low-FODMAP diet](diet) for [irritable bowel syndrome](health_condition).
    [Oats](food) contain [beta-glucan](macronutrient), whereas [potatoes](food) that have been cooked and cooled contain [resistant starch](macronutrient).
    Self-reported intake is usually underestimated, and the error grows with body weight.
    [UNICEF](advisory_body) promotes [zinc](dietary_mineral) supplements for [toddlers](population) recovering from acute [diarrhoea](health_condition).
    [Intermittent fasting](diet) produced no more weight loss than a steady daily deficit of [500 kcal](quantity).
    Patients taking warfarin should keep their intake of [vitamin K](vitamin) from [kale](food) and [spinach](food) consistent.
    [Postmenopausal women](population) who regularly ate [yoghurt](food) had a somewhat lower risk of [osteoporosis](health_condition).
    Kellogg's reduced the [sugar](macronutrient) in its [breakfast cereals](food) following guidance from [Public Health England](advisory_body).
    James Lind showed that [oranges](food) and [lemons](food) cured [scurvy](health_condition) long before anyone knew why.
    [Older people](population) with [sarcopenia](health_condition) may benefit from [30 g](quantity) of [whey protein](macronutrient) after exercise.
    [Liver](food) holds so much [retinol](vitamin) that the [NHS](advisory_body) advises eating it only once a week.
    Hard [cheese](food) contains little [lactose](macronutrient) but a good deal of [phosphorus](dietary_mineral), which matters in [kidney disease](health_condition).
    Among [teenagers](population), [two servings](quantity) of [salmon](food) a week raised blood levels of [omega-3 fatty acids](macronutrient).
