technical_botany:
  types:
    plant: "a plant species or genus, common or Latin"
    plant_family: "a named taxonomic family of plants"
    plant_part: "an organ or structure of a plant"
    habitat: "a kind of environment where plants grow"
    region: "a named country, island or geographic area"
    botanist: "a person who studies or collects plants"
    herbarium: "a named botanic garden or specimen collection"
    size: "a length, height or width with its unit"
    phytochemical: "a chemical compound made by plants"
  sentences: |
    [Digitalis purpurea](plant) ([Plantaginaceae](plant_family)) is a biennial of [woodland clearings](habitat) whose [leaves](plant_part) contain [digitoxin](phytochemical).
    The type specimen, gathered in [Sikkim](region) by [Joseph Hooker](botanist), is preserved at [Kew](herbarium).
    [Petals](plant_part) five, yellow, [8–12 mm](size) long; [sepals](plant_part) reflexed and hairy; [stamens](plant_part) numerous and spirally arranged.
    Members of the [Brassicaceae](plant_family), including [horseradish](plant) and [black mustard](plant), owe their pungency to [glucosinolates](phytochemical).
    In the [peat bogs](habitat) of [Estonia](region), [round-leaved sundew](plant) grows alongside [cranberry](plant) on the wetter hummocks.
    [Friedrich Welwitsch](botanist) encountered the species in southern [Angola](region), describing a woody [stem](plant_part) nearly [a metre](size) across.
    The key below works best with fresh material and a hand lens of moderate power.
    [Quinine](phytochemical) is extracted from the [bark](plant_part) of [Cinchona](plant), a genus native to the [Andes](region).
    Duplicates were sent to the [Missouri Botanical Garden](herbarium) ([MO](herbarium)), where [Alwyn Gentry](botanist) assigned them to [Bignoniaceae](plant_family).
    [Marram grass](plant) stabilises [coastal dunes](habitat) by means of [rhizomes](plant_part) that may extend for [several metres](size).
    No family is richer in the [cloud forests](habitat) of [Ecuador](region) than the [Orchidaceae](plant_family).
    Reaching [90 m](size), [Eucalyptus regnans](plant) dominates the wettest valleys of [Tasmania](region) and [Victoria](region).
    [Nicotine](phytochemical) is synthesised in the [roots](plant_part) of [tobacco](plant) and deters most insects other than Manduca sexta.
    [Agnes Arber](botanist) compared the [cotyledons](plant_part) of many [Liliaceae](plant_family) with those of [Poaceae](plant_family) in her anatomical studies.
    Sheets at [Naturalis](herbarium) show that [Nepenthes](plant) once occurred widely in the [heath forests](habitat) of [Borneo](region).
    The [fruit](plant_part) is a dry capsule about [3 cm](size) wide, containing numerous winged [seeds](plant_part).
    On [salt marshes](habitat), [glasswort](plant) turns red in autumn as [betacyanins](phytochemical) accumulate in its tissues.
    Although [Linnaeus](botanist) placed it in [Mimosa](plant), later authors transferred the tree to [Albizia](plant).
    [Caffeine](phytochemical) evolved independently in [Coffea](plant) ([Rubiaceae](plant_family)) and [Camellia](plant) ([Theaceae](plant_family)), as comparisons of their genomes show.
    Several older names remain of uncertain application because the original material was destroyed by fire.
    With funding from Unesco, the [Singapore Botanic Gardens](herbarium) surveyed [Dipterocarpaceae](plant_family) in the remaining [lowland rainforest](habitat).
    Each [frond](plant_part) of [Dicksonia antarctica](plant) may exceed [2.5 m](size) in sheltered gullies with constant moisture.
    [Ynes Mexia](botanist) collected thousands of specimens in [Mexico](region) and [Brazil](region), many now at the [Gray Herbarium](herbarium).
    The [stigmas](plant_part) of [Crocus sativus](plant) are coloured by [crocin](phytochemical) and scented by [safranal](phytochemical).
    Grazing maintains the [chalk grassland](habitat) of the [South Downs](region), where [horseshoe vetch](plant) is locally abundant.
    Unlike most [Cactaceae](plant_family), [Pereskia](plant) retains broad [leaves](plant_part) in addition to its clustered [spines](plant_part).
    [Robert Brown](botanist) revised the [Proteaceae](plant_family) after returning from [Australia](region) aboard the Investigator.
    Plants from [alpine scree](habitat) seldom surpass [5 cm](size), yet their [taproots](plant_part) descend [40 cm](size) or more.
    Green [tubers](plant_part) of the [potato](plant) accumulate [solanine](phytochemical) and [chaconine](phytochemical) when exposed to light.
    A cutting of [Wollemia nobilis](plant) from [New South Wales](region) is cultivated at the [Royal Botanic Garden Edinburgh](herbarium).
technical_zoology:
  types:
    bird: "a species or group of birds"
    mammal: "a species or group of mammals"
    fish: "a species or group of fishes"
    invertebrate: "an animal without a backbone"
    behaviour: "a named kind of animal activity"
    anatomical_structure: "a part of an animal's body"
    place: "a named land area or body of water"
    researcher: "a named scientist or cited author"
    body_mass: "the weight of an animal"
  sentences: |
    The [Arctic tern](bird), which weighs about [100 g](body_mass), undertakes an annual [migration](behaviour) from [Greenland](place) to the [Weddell Sea](place).
    [Jane Goodall](researcher) documented [tool use](behaviour) at [Gombe](place), where [chimpanzees](mammal) extract [termites](invertebrate) with stripped twigs.
    In [Atlantic cod](fish) ([Gadus morhua](fish)), muscles attached to the [swim bladder](anatomical_structure) produce sound during [courtship](behaviour).
    [Sea otters](mammal) limit the abundance of [sea urchins](invertebrate) around the [Aleutian Islands](place), indirectly protecting the kelp.
    Adult males average [190 kg](body_mass) and bear a dark [mane](anatomical_structure), whereas females rarely exceed [130 kg](body_mass).
    The [waggle dance](behaviour) of the [honeybee](invertebrate) was decoded by [Karl von Frisch](researcher) over several decades.
    Observations were suspended whenever heavy rain or fog reduced visibility from the hide.
    Stomachs of [yellowfin tuna](fish) from the [Bay of Bengal](place) held mainly [squid](invertebrate), [swimming crabs](invertebrate) and [flying fish](fish).
    [Brood parasitism](behaviour) by the [common cuckoo](bird) has selected for vigilance in [reed warblers](bird) ([Davies](researcher) and [Brooke](researcher), 1988).
    [Horseshoe bats](mammal) emit their calls through the [nostrils](anatomical_structure), shaping the beam used in [echolocation](behaviour).
    A [coelacanth](fish) of [80 kg](body_mass) caught off the [Comoros](place) was presented to the Natural History Museum.
    The [radula](anatomical_structure) of [limpets](invertebrate) is reinforced with goethite, which resists wear during [grazing](behaviour).
    Before [hibernation](behaviour), the [hazel dormouse](mammal) may fatten from [17 g](body_mass) to nearly twice that figure.
    On [Daphne Major](place), [Rosemary Grant](researcher) measured the [beaks](anatomical_structure) of [medium ground finches](bird) after each drought.
    [Mouthbrooding](behaviour) is common among the [cichlids](fish) of [Lake Tanganyika](place), and in some species both parents take part.
    [Wildebeest](mammal), [plains zebra](mammal) and [Thomson's gazelle](mammal) cross the [Serengeti](place) in a predictable seasonal sequence.
    We fitted Lotek transmitters to eleven [kakapo](bird), the heaviest of which weighed [3.2 kg](body_mass).
    [Hammerhead sharks](fish) locate buried [stingrays](fish) with the [ampullae of Lorenzini](anatomical_structure), which detect weak electric fields.
    [Tinbergen](researcher) showed that [begging](behaviour) in young [herring gulls](bird) is released by a red spot on the parent's [bill](anatomical_structure).
    Whether these differences are inherited or learned cannot be settled from field data alone.
    The [coconut crab](invertebrate) of [Christmas Island](place) reaches [four kilograms](body_mass) and has only vestigial [gills](anatomical_structure).
    [Humpback whales](mammal) in [Chatham Strait](place) concentrate [herring](fish) by cooperative [bubble-net feeding](behaviour) throughout the summer.
    Unlike [swifts](bird), [hummingbirds](bird) sustain [hovering](behaviour) by rotating the [wing](anatomical_structure) on each upstroke.
    [Sexual cannibalism](behaviour) in the [redback spider](invertebrate) increases the male's share of paternity, according to [Maydianne Andrade](researcher).
    The male [platypus](mammal) carries a venomous [spur](anatomical_structure) on each [hind foot](anatomical_structure), used chiefly against rivals.
    [Sockeye salmon](fish) die soon after [spawning](behaviour), providing food for [brown bears](mammal) and [bald eagles](bird).
    [Krill](invertebrate) make up most of the diet of [macaroni penguins](bird) and [fur seals](mammal) at [South Georgia](place).
    At just [1.8 g](body_mass), the [Etruscan shrew](mammal) relies on its [whiskers](anatomical_structure) to find [crickets](invertebrate).
    [Nakamura](researcher) et al. filmed [ocean sunfish](fish) taking [siphonophores](invertebrate) during deep daytime [foraging](behaviour).
    [Allogrooming](behaviour) among female [baboons](mammal) in [Amboseli](place) predicts how long their infants will survive.
technical_geology:
  types:
    rock: "a kind of rock"
    mineral: "a naturally occurring crystalline substance"
    geologic_time: "a named era, period or epoch"
    rock_unit: "a named formation, group or other stratigraphic body"
    geological_process: "a natural process that shapes rocks or land"
    landform: "a named mountain, range, canyon or volcano"
    territory: "a named country, state or county"
    dating_method: "a technique for finding the age of rocks"
    numeric_age: "an age given in years"
  sentences: |
    The [Morrison Formation](rock_unit) of [Colorado](territory) consists chiefly of [mudstone](rock) and [sandstone](rock) laid down in the [Late Jurassic](geologic_time).
    [Uranium–lead dating](dating_method) of [zircon](mineral) from the [Jack Hills](landform) has yielded ages as great as [4.4 billion years](numeric_age).
    During [subduction](geological_process), [basalt](rock) is converted to [eclogite](rock), a dense assemblage of [garnet](mineral) and [omphacite](mineral).
    [Erosion](geological_process) has exposed the [Vishnu Schist](rock_unit) at the bottom of the [Grand Canyon](landform) in [Arizona](territory).
    Phenocrysts of [plagioclase](mineral), [augite](mineral) and minor [olivine](mineral) are typical of recent lavas from [Mount Etna](landform).
    Exposure is poor away from the streams, so most boundaries on the map are inferred.
    [Optically stimulated luminescence](dating_method) ([OSL](dating_method)) places the lowest terrace at [42 ka](numeric_age), well within the [Pleistocene](geologic_time).
    Near the summit of [Everest](landform), [Ordovician](geologic_time) [limestone](rock) records an ocean floor raised by later [uplift](geological_process).
    Shell drilled through the [Kimmeridge Clay](rock_unit) off [Dorset](territory) and recovered dark [shale](rock) rich in [pyrite](mineral).
    Tropical [weathering](geological_process) of [granite](rock) destroys [feldspar](mineral), leaving [kaolinite](mineral) and loose grains of [quartz](mineral).
    The end of the [Cretaceous](geologic_time) is fixed at [66 Ma](numeric_age) by [argon–argon dating](dating_method) of ash beds in [Montana](territory).
    James Hutton recognised that the [Old Red Sandstone](rock_unit) rests unconformably on steeply tilted [Silurian](geologic_time) [greywacke](rock).
    [Contact metamorphism](geological_process) has produced a broad aureole of [hornfels](rock), locally spotted with [andalusite](mineral) and [cordierite](mineral).
    [Fission-track analysis](dating_method) of [apatite](mineral) indicates rapid [exhumation](geological_process) of the [Southern Alps](landform) since the [Miocene](geologic_time).
    In [South Africa](territory), the [Bushveld Complex](rock_unit) contains remarkably continuous layers of [chromite](mineral) within [norite](rock).
    [Pumice](rock) from [Mount Mazama](landform) blanketed much of [Oregon](territory) about [7,700 years](numeric_age) ago.
    [Rifting](geological_process) began in the [Triassic](geologic_time) and was followed by prolonged [subsidence](geological_process) along the new margin.
    Soft-bodied fossils of the [Burgess Shale](rock_unit) in [British Columbia](territory) date from the [Cambrian](geologic_time), roughly [508 million years](numeric_age) ago.
    Diamond-bearing [kimberlite](rock) in [Botswana](territory) was dated by the [rubidium–strontium method](dating_method) applied to [phlogopite](mineral).
    Each core was photographed, split lengthwise and stored in a cold room until it could be logged.
    The [Matterhorn](landform) owes its shape to [glaciation](geological_process), which cut steep faces into resistant [gneiss](rock).
    [Gypsum](mineral) and [halite](mineral) precipitated across [Sicily](territory) during the [Messinian](geologic_time), when the sea partly dried out.
    [Radiocarbon dating](dating_method) of charcoal beneath the [tuff](rock) shows that [Taranaki Maunga](landform) erupted repeatedly in the [Holocene](geologic_time).
    Intense [folding](geological_process) and [thrusting](geological_process) have repeated the [Asmari Formation](rock_unit) several times across the [Zagros Mountains](landform).
    At about [3 Ga](numeric_age), the [Lewisian Complex](rock_unit) includes the only [Archaean](geologic_time) crust exposed in [Scotland](territory).
    Hydrothermal veins in [Cornwall](territory) carry [cassiterite](mineral), [wolframite](mineral) and [tourmaline](mineral) where they cut the surrounding [slate](rock).
    [Compaction](geological_process) and [cementation](geological_process) have greatly reduced porosity in the deeper parts of the [Brent Group](rock_unit).
    The Geological Survey describes [Uluru](landform) as a remnant of steeply dipping [arkose](rock) in the [Northern Territory](territory).
    [Partial melting](geological_process) of [peridotite](rock) beneath [Iceland](territory) supplies magma to [Hekla](landform) and [Katla](landform).
    [Magnetostratigraphy](dating_method) suggests that the [conglomerate](rock) is [Eocene](geologic_time) rather than [Oligocene](geologic_time), as had long been assumed.
technical_climate:
  types:
    greenhouse_gas: "a gas that traps heat in the atmosphere"
    climate_pattern: "a named oscillation, monsoon or large circulation"
    extreme_event: "a kind of severe weather or related hazard"
    variable: "a physical quantity observed or simulated"
    climate_model: "a named computer simulation of the climate"
    satellite: "a named Earth-observing spacecraft"
    organisation: "a named agency, panel or research centre"
    area: "a named region, country or ocean"
    time_period: "a year, decade or range of years"
  sentences: |
    [Sea surface temperature](variable) in the [eastern Pacific](area) rose sharply during the [El Niño](climate_pattern) of [1997–1998](time_period).
    The [Intergovernmental Panel on Climate Change](organisation) ([IPCC](organisation)) ranks [methane](greenhouse_gas) second only to [carbon dioxide](greenhouse_gas) as a cause of warming.
    Both [HadGEM3](climate_model) and [CESM2](climate_model) project more frequent [droughts](extreme_event) around the [Mediterranean](area) by [2050](time_period).
    Measurements from [CryoSat-2](satellite) reveal a decline in [ice thickness](variable) across the [Beaufort Sea](area) since [2010](time_period).
    A positive [North Atlantic Oscillation](climate_pattern) ([NAO](climate_pattern)) brings higher [precipitation](variable) and more [windstorms](extreme_event) to [Norway](area).
    Stations with long gaps or undocumented moves were excluded from the analysis at the outset.
    Fertilised soils release [nitrous oxide](greenhouse_gas) ([N2O](greenhouse_gas)), particularly when [soil moisture](variable) is high after rain.
    [NASA](organisation) launched [OCO-2](satellite) in [2014](time_period) to map sources and sinks of [CO2](greenhouse_gas) from orbit.
    The [heatwave](extreme_event) of [2003](time_period) was, according to [Météo-France](organisation), without precedent in the records of [France](area).
    Under strong forcing, the [Atlantic Meridional Overturning Circulation](climate_pattern) weakens in [MPI-ESM](climate_model) as [salinity](variable) falls near [Greenland](area).
    Low [relative humidity](variable) and high [wind speed](variable) favoured the [bushfires](extreme_event) that swept [southeastern Australia](area).
    [Sentinel-5P](satellite), operated by the [European Space Agency](organisation), has detected large plumes of [CH4](greenhouse_gas) over [Turkmenistan](area).
    The [Indian Ocean Dipole](climate_pattern) contributed to severe [floods](extreme_event) and [landslides](extreme_event) in [Kenya](area) in [2019](time_period).
    Relative to [1961–1990](time_period), mean [air temperature](variable) in [Svalbard](area) has increased faster than almost anywhere else.
    The Kigali Amendment restricts [hydrofluorocarbons](greenhouse_gas) but does not cover [sulphur hexafluoride](greenhouse_gas), which persists for millennia.
    [MIROC6](climate_model) captures the eastward movement of the [Madden–Julian Oscillation](climate_pattern) but underestimates the associated [cloud cover](variable).
    [NOAA](organisation) uses imagery from [GOES-16](satellite) to follow [hurricanes](extreme_event) as they approach the [Caribbean](area).
    Syukuro Manabe showed in the [1960s](time_period) that [water vapour](greenhouse_gas) amplifies any change in [surface temperature](variable).
    As snow retreats from the [Tibetan Plateau](area), reduced [albedo](variable) may alter the onset of the [South Asian monsoon](climate_pattern).
    The shaded band shows the spread among ensemble members rather than a formal estimate of uncertainty.
    Altimeters on [TOPEX/Poseidon](satellite) and [Jason-3](satellite) record an accelerating rise in [sea level](variable) over three decades.
    [Storm surges](extreme_event) driven by [tropical cyclones](extreme_event) threaten millions in [Bangladesh](area), the [World Meteorological Organization](organisation) warns.
    Simulations with [EC-Earth](climate_model) link a weak [polar vortex](climate_pattern) to prolonged [cold spells](extreme_event) in [Siberia](area).
    Tropospheric [ozone](greenhouse_gas) has increased over [East Asia](area) since the [1990s](time_period), despite reductions elsewhere.
    The [Met Office](organisation) expects [La Niña](climate_pattern) to suppress [global mean temperature](variable) slightly in the coming year.
    Data from [GRACE](satellite) show that [Antarctica](area) lost mass throughout [2002–2016](time_period), mostly from its western glaciers.
    In [CanESM5](climate_model), high [climate sensitivity](variable) arises mainly from the response of low clouds over the [Southern Ocean](area).
    [Dust storms](extreme_event) became commoner in the [Sahel](area) when [rainfall](variable) declined during the [1970s](time_period).
    The [Potsdam Institute](organisation) attributes the widening of the [Hadley cell](climate_pattern) partly to rising emissions.
    Munich Re reports growing losses from [hailstorms](extreme_event) and [tornadoes](extreme_event) across the [Great Plains](area).
technical_materials:
  types:
    alloy: "a mixture of metals, by name or grade"
    polymer: "a plastic, resin or rubber"
    ceramic: "an inorganic oxide, carbide, nitride or glass"
    element: "a chemical element, by name or symbol"
    property: "a measurable characteristic of a material"
    characterisation_method: "a technique for examining or testing materials"
    degradation: "a way in which materials deteriorate or fail"
    temperature: "a temperature value with its unit"
    company: "a named commercial firm"
  sentences: |
    [Inconel 718](alloy) retains its [yield strength](property) up to about [650 °C](temperature), above which [creep](degradation) becomes significant.
    [X-ray diffraction](characterisation_method) ([XRD](characterisation_method)) confirmed that the [barium titanate](ceramic) was a single phase after firing at [1200 °C](temperature).
    Additions of [chromium](element) and [molybdenum](element) protect [stainless steel](alloy) against [pitting corrosion](degradation) in seawater.
    [DuPont](company) commercialised [polytetrafluoroethylene](polymer) ([PTFE](polymer)), valued for its exceptionally low [coefficient of friction](property).
    The [fracture toughness](property) of [zirconia](ceramic) exceeds that of [alumina](ceramic) because stress triggers a change of phase.
    All specimens were cut from the same batch and polished by hand before testing.
    Striations seen by [scanning electron microscopy](characterisation_method) indicate that the [Ti-6Al-4V](alloy) bracket failed through [fatigue](degradation).
    [Differential scanning calorimetry](characterisation_method) showed that the [polylactic acid](polymer) softened near [60 °C](temperature) and had low [crystallinity](property).
    Doping [silicon](element) with [boron](element) or [phosphorus](element) raises its [electrical conductivity](property) by many orders of magnitude.
    [Corning](company) supplied the [borosilicate glass](ceramic), chosen for its resistance to [thermal shock](degradation) during repeated cycling.
    [Brass](alloy) containing much [zinc](element) is prone to [stress corrosion cracking](degradation) when exposed to ammonia.
    We measured the [hardness](property) and [elastic modulus](property) of [titanium nitride](ceramic) coatings by [nanoindentation](characterisation_method).
    At [77 K](temperature), the [Cantor alloy](alloy) displays greater [ductility](property) than it does under ambient conditions.
    [Polypropylene](polymer) undergoes [photo-oxidation](degradation) outdoors, which can be followed conveniently by [infrared spectroscopy](characterisation_method).
    Cutting inserts from [Sandvik](company) consist of [tungsten carbide](ceramic) grains bound with [cobalt](element) to limit [abrasive wear](degradation).
    [Ultrasonic testing](characterisation_method) revealed extensive [delamination](degradation) between the [epoxy](polymer) and the fibres supplied by [Toray](company).
    [Invar](alloy), discovered by Charles Guillaume, combines [iron](element) with [nickel](element) and has almost no [thermal expansion](property).
    [Silicon carbide](ceramic) forms a protective film of [silica](ceramic) that slows further [oxidation](degradation) even at [1500 °C](temperature).
    [Atom probe tomography](characterisation_method) found clusters of [Mg](element) and [Si](element) in the naturally aged [AA6061](alloy).
    The mechanism behind this unexpected improvement is still disputed and deserves further study.
    Pellets of [polycarbonate](polymer) ([Covestro](company)) were dried at [120 °C](temperature) to prevent [hydrolysis](degradation) during moulding.
    [Nitinol](alloy) wire recovers its shape on warming past [37 °C](temperature), which makes it useful in medical devices.
    With high [thermal conductivity](property) and good [dielectric strength](property), [aluminium nitride](ceramic) has largely replaced toxic [beryllia](ceramic).
    [Sulphur](element) cross-links [natural rubber](polymer), increasing its [stiffness](property) and reducing its tendency to flow.
    [Charpy testing](characterisation_method) at [−40 °C](temperature) showed that the [mild steel](alloy) plate was susceptible to [brittle fracture](degradation).
    [Alcoa](company) reduced the [density](property) of its aerospace sheet by adding small amounts of [lithium](element).
    Samples of [nylon 6](polymer), [PEEK](polymer) and [polystyrene](polymer) were compared by [thermogravimetric analysis](characterisation_method) following ASTM guidance.
    [Hydrogen embrittlement](degradation) lowered the [tensile strength](property) of the [maraging steel](alloy) bolts within days of plating.
    [Raman spectroscopy](characterisation_method) distinguishes the two forms of [titanium dioxide](ceramic) without damaging the film.
    [Kyocera](company) makes [silicon nitride](ceramic) bearings that outlast those of [bronze](alloy) in poorly lubricated machinery.
