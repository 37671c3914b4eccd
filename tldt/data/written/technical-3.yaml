technical_manufacturing:
  types:
    process: "an operation that shapes, joins or finishes parts"
    machine: "a kind of production or inspection equipment"
    workpiece: "a part or article being made"
    defect: "a flaw in a manufactured part"
    raw_material: "a substance from which parts are made"
    management_method: "a system for improving production or quality"
    firm: "a named manufacturer or supplier"
    city: "a named town or city"
    standard: "a numbered industrial norm or specification"
  sentences: |
    [Porosity](defect) in the [gearbox housings](workpiece) was traced to air trapped during [die casting](process) of the [aluminium](raw_material).
    [Toyota](firm) introduced [kanban](management_method) and [just-in-time production](management_method) at its plants near [Nagoya](city) to reduce inventory.
    The [Stuttgart](city) site of [Mahle](firm) is certified to [IATF 16949](standard) and supplies [pistons](workpiece) throughout Europe.
    [Sink marks](defect) and [warpage](defect) are common in [injection moulding](process) when thick sections of [ABS](raw_material) cool unevenly.
    After [grinding](process), every [crankshaft](workpiece) is checked on a [coordinate measuring machine](machine) ([CMM](machine)).
    The night shift reported no stoppages, and output was slightly ahead of the weekly plan.
    A new [press brake](machine) from [Amada](firm) has halved the time needed for [bending](process) the [cabinet doors](workpiece).
    [Statistical process control](management_method) ([SPC](management_method)) revealed that [burrs](defect) became larger as the [broaching machine](machine) warmed up.
    Operators who carry out [arc welding](process) on [carbon steel](raw_material) must be qualified under [ISO 9606](standard).
    [Turbine blades](workpiece) are produced by [investment casting](process) at the [Rolls-Royce](firm) foundry in [Rotherham](city).
    [Motorola](firm) developed [Six Sigma](management_method) in the 1980s, drawing on the earlier teaching of Deming.
    Excessive overhang on the [lathe](machine) left [chatter marks](defect) along the [drive shaft](workpiece) during [turning](process).
    [Selective laser melting](process) builds [hip implants](workpiece) from [titanium powder](raw_material), with chemistry controlled to [ASTM F3001](standard).
    Inspectors in [Shenzhen](city) rejected forty [circuit boards](workpiece) for [solder bridges](defect), applying the criteria of [IPC-A-610](standard).
    [Total productive maintenance](management_method) improved the availability of the [hydraulic press](machine) and both [conveyors](machine).
    [Wrinkles](defect) appear during [deep drawing](process) if the [tinplate](raw_material) is not clamped firmly enough at its edge.
    [Kuka](firm) shipped twelve [industrial robots](machine) from [Augsburg](city) for [spot welding](process) on the new line.
    [Quenching](process) caused [cracks](defect) in several [gears](workpiece), so the [furnace](machine) settings are under review.
    Unless otherwise stated, dimensions of the [flange](workpiece) after [milling](process) shall conform to [ISO 2768](standard).
    Please return all borrowed gauges to the stores before leaving at the end of the day.
    [Bottles](workpiece) are formed from recycled [PET](raw_material) by [blow moulding](process) at a factory outside [Monterrey](city).
    The consultant, Maria Keller, recommended [value stream mapping](management_method) and [5S](management_method) before any investment in another [machining centre](machine).
    [Blisters](defect) that develop after [powder coating](process) usually mean that the [cast iron](raw_material) was not properly cleaned.
    [SKF](firm) produces [bearing rings](workpiece) in [Gothenburg](city) by [hot forging](process), followed by several finishing steps.
    A worn screw in the [extruder](machine) overheated the [PVC](raw_material) and left [black specks](defect) in the [pipes](workpiece).
    Although [ISO 9001](standard) does not require [failure mode and effects analysis](management_method), most automotive customers expect it.
    [Trumpf](firm) claims that its latest [laser cutter](machine) handles [copper](raw_material) without leaving [dross](defect).
    [Honing](process) gives the [cylinder liners](workpiece) a crosshatched surface that retains oil in service.
    [Poka-yoke](management_method) fixtures at the [Pune](city) works prevent [brake discs](workpiece) from entering the [drill press](machine) upside down.
    [Plywood](raw_material) for the [seat shells](workpiece) is trimmed on a [CNC router](machine) before [sanding](process).
technical_electronics:
  types:
    component: "a kind of discrete electronic part"
    circuit: "a kind of functional electronic circuit"
    part_number: "the model name of a specific chip or device"
    chipmaker: "a company that makes electronic parts"
    parameter: "a named electrical characteristic, not its value"
    voltage: "a value in volts"
    frequency: "a value in hertz"
    interface: "a named bus or signalling standard"
    test_equipment: "an instrument for testing circuits"
  sentences: |
    The [LM317](part_number) from [Texas Instruments](chipmaker) is an adjustable [linear regulator](circuit) whose output can fall to [1.25 V](voltage).
    Place a [ceramic capacitor](component) close to each supply pin, and confirm with an [oscilloscope](test_equipment) that [ripple](parameter) is acceptable.
    Running at [16 MHz](frequency), the [ATmega328P](part_number) communicates with peripherals over [SPI](interface) or [I2C](interface).
    A [buck converter](circuit) needs only a [MOSFET](component), a [diode](component), an [inductor](component) and some output filtering.
    [Phase noise](parameter) of the [phase-locked loop](circuit) ([PLL](circuit)) was measured at [2.4 GHz](frequency) with a [spectrum analyser](test_equipment).
    Always disconnect the power and wait a few minutes before removing the rear cover.
    [Analog Devices](chipmaker) specifies the [offset voltage](parameter) and [slew rate](parameter) of the [AD8628](part_number) with a [5 V](voltage) supply.
    Because [RS-232](interface) signals may swing to [−12 V](voltage), a [level shifter](circuit) such as the [MAX232](part_number) is required.
    The [Wien bridge oscillator](circuit), as built by William Hewlett, produces a clean tone at [1 kHz](frequency).
    Each end of the [CAN](interface) bus is terminated by a [resistor](component) matching the [characteristic impedance](parameter) of the cable.
    [STMicroelectronics](chipmaker) rates the [STM32F103](part_number) for [72 MHz](frequency) operation between [2.0 V](voltage) and [3.6 V](voltage).
    A [multimeter](test_equipment) showed that the [fuse](component) had blown and that the [bridge rectifier](circuit) was shorted.
    [Leakage current](parameter) in the [photodiode](component) limits the sensitivity of the [transimpedance amplifier](circuit) on warm days.
    We used a [vector network analyser](test_equipment) ([VNA](test_equipment)) to determine the [insertion loss](parameter) of the [band-pass filter](circuit).
    The [RP2040](part_number) supports [USB](interface) natively but needs an external [crystal](component) of [12 MHz](frequency).
    [Infineon](chipmaker) and [Rohm](chipmaker) both offer [transistors](component) that block [1200 V](voltage) while keeping [on-resistance](parameter) low.
    Captures from the [logic analyser](test_equipment) show the [UART](interface) dropping characters whenever the [relay](component) closes.
    A [Schmitt trigger](circuit) adds [hysteresis](parameter), so that a slowly changing [thermistor](component) reading cannot cause chatter.
    Designed by Hans Camenzind for [Signetics](chipmaker), the [NE555](part_number) is often wired as an [astable multivibrator](circuit).
    The second revision of the board is smaller and considerably easier to assemble by hand.
    Set the [function generator](test_equipment) to [100 mV](voltage) at [50 Hz](frequency), then record the [gain](parameter).
    An [optocoupler](component) carries feedback across the [flyback converter](circuit), isolating the user from the [230 V](voltage) mains.
    [PCI Express](interface) and [HDMI](interface) both tolerate very little [jitter](parameter), so trace lengths must be matched.
    [Espressif](chipmaker) warns that the [ESP32](part_number) may reset if its supply sags much below [3.3 V](voltage).
    Ageing [electrolytic capacitors](component) develop high [equivalent series resistance](parameter) ([ESR](parameter)), easily found with an [LCR meter](test_equipment).
    The [low-pass filter](circuit) attenuates everything above [20 kHz](frequency) before the signal reaches the [analogue-to-digital converter](circuit).
    A [Zener diode](component) clamps the gate at [fifteen volts](voltage), safely beneath the limit for the [IRF540](part_number).
    Firmware is loaded through [JTAG](interface), using an adapter built around the [FT2232H](part_number) from [FTDI](chipmaker).
    Turning the [potentiometer](component) alters the [duty cycle](parameter) and hence the brightness of the [LED](component).
    Engineers in Eindhoven at [NXP](chipmaker) improved the [noise figure](parameter) of the [mixer](circuit) at [77 GHz](frequency).
technical_aerospace:
  types:
    aircraft: "a named model of aeroplane or helicopter"
    launch_vehicle: "a named rocket that carries payloads to space"
    spacecraft: "a named probe, capsule or orbiting craft"
    engine: "a named model of jet or rocket engine"
    propellant: "a fuel or oxidiser"
    structure: "a physical part of a flying vehicle"
    phenomenon: "an aerodynamic or physical effect in flight"
    operator: "a named agency, airline or aerospace company"
    celestial_body: "a planet, moon, comet or asteroid"
    altitude: "a height above the surface"
  sentences: |
    The [A350](aircraft), powered by the [Trent XWB](engine), has a composite [fuselage](structure) and cruises near [41,000 ft](altitude).
    [SpaceX](operator) loads the [Falcon 9](launch_vehicle) with chilled [liquid oxygen](propellant) ([LOX](propellant)) and [RP-1](propellant) shortly before launch.
    [Cassini](spacecraft) left on a [Titan IVB](launch_vehicle) and passed [Venus](celestial_body) twice on its way to [Saturn](celestial_body).
    [Winglets](structure) reduce [induced drag](phenomenon), although the extra load may require a stronger [wing spar](structure).
    Each [RS-25](engine) on the [Space Launch System](launch_vehicle) ([SLS](launch_vehicle)) burns [liquid hydrogen](propellant) for about eight minutes.
    The review board met twice and closed all outstanding actions before the end of the quarter.
    At [35,000 feet](altitude), the [Qantas](operator) crew encountered [clear-air turbulence](phenomenon) and disconnected the autopilot.
    [JAXA](operator) guided [Hayabusa2](spacecraft) to [Ryugu](celestial_body) using ion thrusters fed with [xenon](propellant).
    Wind-tunnel tests at Farnborough showed [flutter](phenomenon) of the [tailplane](structure) well below the intended diving speed.
    The [heat shield](structure) of [Orion](spacecraft) lost more material than predicted through [ablation](phenomenon) on returning from the [Moon](celestial_body).
    [Concorde](aircraft) relied on four [Olympus 593](engine) turbojets and produced a [sonic boom](phenomenon) even from [18 km](altitude).
    [Ariane 5](launch_vehicle) jettisoned its [payload fairing](structure) at about [110 km](altitude), exposing the [James Webb Space Telescope](spacecraft).
    [Boundary-layer separation](phenomenon) ahead of the [ailerons](structure) leaves the pilot with little control near the [stall](phenomenon).
    [Lufthansa](operator) grounded several [A320neo](aircraft) jets while their [PW1100G](engine) units awaited inspection for contaminated metal.
    [Voyager 2](spacecraft) still has enough [hydrazine](propellant) to point its [antenna](structure) toward [Earth](celestial_body).
    A [Black Hawk](aircraft) descending steeply from [500 ft](altitude) may enter [vortex ring state](phenomenon) if airspeed is low.
    [ISRO](operator) used the [PSLV](launch_vehicle) to send [Mangalyaan](spacecraft) to [Mars](celestial_body) at remarkably low cost.
    Kelly Johnson's team at [Lockheed](operator) designed the [SR-71](aircraft) around the [J58](engine) and low-volatility [JP-7](propellant).
    [Pogo oscillation](phenomenon) in the [Saturn V](launch_vehicle) shut down one [J-2](engine) early during the ascent.
    These margins are preliminary and will be revised once the full test campaign is complete.
    Inspect the [landing gear](structure), [flaps](structure) and [rudder](structure) of the [Cessna 172](aircraft) before every flight.
    Orbiting at roughly [400 km](altitude), the [International Space Station](spacecraft) ([ISS](spacecraft)) slowly loses height to [atmospheric drag](phenomenon).
    [Blue Origin](operator) developed the [BE-4](engine), which runs on [liquefied natural gas](propellant), for [New Glenn](launch_vehicle).
    [Rosetta](spacecraft) accompanied [67P](celestial_body) for two years before [ESA](operator) ended the mission with a slow descent.
    [Icing](phenomenon) on the [leading edge](structure) of the [ATR 72](aircraft) developed during a hold at [10,000 ft](altitude).
    The [Proton](launch_vehicle) uses toxic [UDMH](propellant) and [nitrogen tetroxide](propellant), which ignite on contact.
    [Boeing](operator) moved the [nacelles](structure) forward on the [737 MAX](aircraft) to accommodate the larger [LEAP-1B](engine).
    [Juno](spacecraft) carries three long [solar arrays](structure) because sunlight at [Jupiter](celestial_body) is so weak.
    [Shock waves](phenomenon) forming on the [canopy](structure) of the [F-16](aircraft) cause mild [buffeting](phenomenon) at transonic speeds.
    [Rocket Lab](operator) launches [Electron](launch_vehicle) from New Zealand with nine [Rutherford](engine) motors on its [first stage](structure).
technical_energy:
  types:
    energy_source: "a fuel or natural source of power"
    power_station: "a named generating plant, dam or wind farm"
    equipment: "a kind of device in an energy system"
    capacity: "an amount of power in watts"
    energy_amount: "a quantity of energy in watt-hours or joules"
    utility: "a company generating or transmitting electricity"
    nation: "a country, by name"
    pollutant: "a harmful emission or waste"
    policy_instrument: "a kind of tax, subsidy or market rule"
  sentences: |
    [Drax Power Station](power_station) has converted four of its [boilers](equipment) from [coal](energy_source) to [wood pellets](energy_source).
    Shared by [Brazil](nation) and [Paraguay](nation), [Itaipu](power_station) is rated at [14 GW](capacity) and once generated [103 TWh](energy_amount) in a year.
    [Feed-in tariffs](policy_instrument) drove the early growth of [solar power](energy_source) in [Germany](nation), but were later replaced by [auctions](policy_instrument).
    [Scrubbers](equipment) remove most of the [sulphur dioxide](pollutant), while [electrostatic precipitators](equipment) capture the [fly ash](pollutant).
    [Ørsted](utility) operates [Hornsea 2](power_station), whose 165 [turbines](equipment) together provide about [1.3 GW](capacity).
    Demand usually peaks in the early evening and is lowest shortly before dawn.
    [Eskom](utility) shed [6,000 MW](capacity) of load after breakdowns at [Medupi](power_station) and [Kusile](power_station).
    A typical household [battery](equipment) stores [10 kWh](energy_amount) and connects to the supply through an [inverter](equipment).
    [Sweden](nation) introduced a [carbon tax](policy_instrument) in 1991, prompting many buildings to abandon [heating oil](energy_source).
    Burning [natural gas](energy_source) instead of [lignite](energy_source) sharply lowers emissions of [particulates](pollutant) and [mercury](pollutant).
    [EDF](utility) will be paid for the output of [Hinkley Point C](power_station) under a [contract for difference](policy_instrument) ([CfD](policy_instrument)).
    [Geothermal heat](energy_source) at [Olkaria](power_station) supplies a large share of the electricity used in [Kenya](nation).
    A failed [transformer](equipment) forced [TenneT](utility) to curtail [400 MW](capacity) of [offshore wind](energy_source) for nine days.
    [Dinorwig](power_station) can store roughly [9 GWh](energy_amount) and reach [1,728 MW](capacity) in well under a minute.
    The International Energy Agency expects [heat pumps](equipment) to displace much of the [kerosene](energy_source) still burned in [Japan](nation).
    [Emissions trading](policy_instrument) in the [United States](nation) cut [nitrogen oxides](pollutant) ([NOx](pollutant)) more cheaply than predicted.
    [Kazakhstan](nation) mines more [uranium](energy_source) than [Canada](nation) and [Namibia](nation) combined, and exports nearly all of it.
    The [20 MW](capacity) [electrolyser](equipment) built for [Iberdrola](utility) consumes about [55 kWh](energy_amount) for each kilogram of product.
    At [Noor Ouarzazate](power_station) in [Morocco](nation), [parabolic mirrors](equipment) concentrate [sunlight](energy_source) on tubes of circulating fluid.
    Costs are expressed in constant prices and exclude any allowance for eventual decommissioning.
    [Net metering](policy_instrument) lets customers of [Duke Energy](utility) offset their bills with output from rooftop [photovoltaic panels](equipment).
    [Finland](nation) plans to bury the [radioactive waste](pollutant) from [Olkiluoto](power_station) in deep crystalline bedrock.
    One litre of [diesel](energy_source) contains about [36 MJ](energy_amount), of which a small [generator](equipment) recovers only a third.
    [Hydro-Québec](utility) exported [35 TWh](energy_amount) that year, almost all of it derived from [hydropower](energy_source).
    Critics such as Dieter Helm argue that [capacity payments](policy_instrument) and [price caps](policy_instrument) distort investment.
    [Circuit breakers](equipment) tripped at [Bełchatów](power_station), removing over [3 GW](capacity) from the grid in [Poland](nation).
    [Biogas](energy_source) must be cleaned of [hydrogen sulphide](pollutant) before it can feed a [fuel cell](equipment).
    [Enel](utility) replaced millions of [meters](equipment) across [Italy](nation), making [time-of-use pricing](policy_instrument) practical.
    Stoves burning [charcoal](energy_source) deliver around [2 kW](capacity) but release dangerous amounts of [carbon monoxide](pollutant) indoors.
    Annual imports of [crude oil](energy_source) into [Portugal](nation) amount to some [450 PJ](energy_amount).
technical_civil_engineering:
  types:
    bridge: "a named bridge or viaduct"
    tunnel: "a named tunnel"
    structural_member: "a load-bearing part of a structure"
    building_material: "a substance used in construction"
    soil: "a kind of natural ground"
    failure_mode: "a way a structure or ground gives way"
    engineer: "a named person who designs structures"
    contractor: "a construction or design company"
    design_code: "a named set of structural design rules"
    dimension: "a length, depth or thickness with its unit"
  sentences: |
    The [Millau Viaduct](bridge), conceived by [Michel Virlogeux](engineer) and built by [Eiffage](contractor), rests on seven slender [piers](structural_member).
    [Bored piles](structural_member) extend [32 m](dimension) through [soft clay](soil) into the [dense gravel](soil) beneath.
    Under [Eurocode 3](design_code), every [steel](building_material) [column](structural_member) must be checked for [buckling](failure_mode) about both axes.
    At [57 km](dimension), the [Gotthard Base Tunnel](tunnel) is longer than either the [Seikan Tunnel](tunnel) or the [Channel Tunnel](tunnel).
    [Liquefaction](failure_mode) of [loose sand](soil) beneath the [footings](structural_member) caused several blocks in Niigata to tilt.
    The site will remain closed to the public until the final inspection has been signed off.
    [ACI 318](design_code) gives rules for [punching shear](failure_mode) in flat [slabs](structural_member) of [reinforced concrete](building_material).
    [Arup](contractor) fitted dampers beneath the [deck](structural_member) of the [Millennium Bridge](bridge) after crowds made it sway.
    [Marc Brunel](engineer) lined the [Thames Tunnel](tunnel) with [brick](building_material) as his shield advanced through waterlogged [silt](soil).
    [Scour](failure_mode) had undermined the eastern [abutment](structural_member), leaving a void nearly [two metres](dimension) deep.
    The [Akashi Kaikyo Bridge](bridge) has a central span of [1,991 m](dimension), stiffened by a deep [truss](structural_member).
    [Skanska](contractor) proposed [cross-laminated timber](building_material) ([CLT](building_material)) for the floors, carried on [glulam](building_material) [beams](structural_member).
    [Karl Terzaghi](engineer) explained why [settlement](failure_mode) of buildings on [clay](soil) can continue for decades.
    Check the [retaining wall](structural_member) against [sliding](failure_mode) and [overturning](failure_mode) in accordance with [BS 8002](design_code).
    A [150 mm](dimension) layer of [shotcrete](building_material) was sprayed immediately after each blast in the [Lærdal Tunnel](tunnel).
    [Emily Roebling](engineer) oversaw completion of the [Brooklyn Bridge](bridge), whose [towers](structural_member) are built of [limestone](building_material) and [granite](building_material).
    Where the road crosses [peat](soil), [Balfour Beatty](contractor) used [expanded polystyrene](building_material) to lighten the embankment.
    Wind loads on the [roof girders](structural_member) were derived from [ASCE 7](design_code), assuming open terrain.
    Undersized [gusset plates](structural_member) on the [I-35W bridge](bridge) led to [progressive collapse](failure_mode), federal investigators concluded.
    Tenders are due at noon on Friday, and late submissions will not be opened.
    [Fazlur Khan](engineer) of [Skidmore, Owings & Merrill](contractor) used exterior [diagonal braces](structural_member) to stiffen very tall buildings.
    Boreholes for the [Fehmarnbelt Tunnel](tunnel) met [glacial till](soil) up to [20 m](dimension) thick along the alignment.
    [Eugène Freyssinet](engineer) pioneered [prestressed concrete](building_material), in which tensioned [tendons](structural_member) prevent [cracking](failure_mode).
    The [asphalt](building_material) on the [Øresund Bridge](bridge) showed [rutting](failure_mode) of up to [12 mm](dimension) in the slow lane.
    [Loess](soil) is prone to [slope failure](failure_mode) when wetted, so [Bechtel](contractor) installed drains above the cutting.
    [AS 3600](design_code) requires greater cover for [foundations](structural_member) near the coast, often [65 mm](dimension) or more.
    [Hochtief](contractor) injected [grout](building_material) around the [Elbe Tunnel](tunnel) to protect the houses overhead.
    [Benjamin Baker](engineer) demonstrated the [cantilevers](structural_member) of the [Forth Bridge](bridge) with two chairs and three volunteers.
    Repoint the [arch](structural_member) with [lime mortar](building_material) wherever frost has caused [spalling](failure_mode) of the face.
    [Shear walls](structural_member) founded on [alluvium](soil) attract larger seismic forces under [IS 1893](design_code) than those on rock.
