everyday_support_tickets:
  types:
    customer: "the named person asking for help"
    support_agent: "the named member of staff giving help"
    device: "a piece of hardware, by model or kind"
    app: "a named application or online service"
    operating_system: "a named operating system, with any version"
    error_code: "a code shown when something fails"
    ticket_id: "the reference number of a support case"
    fault: "the symptom or malfunction being reported"
  sentences: |
    hi, my [ThinkPad T14](device) has had a [flickering screen](fault) since i installed [Windows 11](operating_system)
    Ticket [48213](ticket_id) reassigned to [Marcus](support_agent), customer [Olivia Brandt](customer) is still waiting.
    [Outlook](app) throws [0x800CCC0E](error_code) every time I hit send.
    Hello Mr [Faraday](customer), this is [Sunita](support_agent) from the helpdesk about your [router](device).
    Have you tried turning it off and on again?
    getting [random reboots](fault) on my [pixel 7](device) after the [android 14](operating_system) update
    Closing [INC-20931](ticket_id) as a duplicate of [INC-20877](ticket_id), no action needed.
    The [printer](device) says [E05](error_code) but there is no [paper jam](fault) that I can see.
    [Zoom](app) has [no sound](fault) on [macOS Sonoma](operating_system), though [Teams](app) works fine.
    spoke to [kevin](support_agent) on tuesday and he PROMISED a refund
    Caller [Dmitri Volk](customer) reports [battery drain](fault) on his [iPad](device).
    Please quote [CS-7741](ticket_id) if [Dropbox](app) shows [error 413](error_code) again.
    this is the third time ive written and nobody answers
    [Aoife](support_agent) from second line reinstalled [Ubuntu 22.04](operating_system) on the [laptop](device).
    [netflix](app) keeps giving [NW-2-5](error_code) on our [smart tv](device), pls help
    Thanks for your patience, [Gloria](customer), the [overheating](fault) is covered by your Dell warranty.
    Is [WhatsApp](app) still supported on [iOS 12](operating_system) or do I need to upgrade?
    Escalated [HD-5520](ticket_id) to [Ben Oyelaran](support_agent) because of repeated [data loss](fault).
    my [PS5](device) shows [CE-108255-1](error_code) and then a [black screen](fault)
    Screenshots attached, let me know if you need anything else.
    User [Tamsin Rowe](customer) cannot open [Slack](app) from the Berlin office.
    [Dropped connections](fault) stopped once [Raj](support_agent) swapped the [modem](device).
    any update on case [00917364](ticket_id)?? regards, [Phil Drummond](customer)
    [Chrome](app) displays [ERR_CONNECTION_RESET](error_code) on both [Fedora](operating_system) and [Windows 10](operating_system).
    Mrs [Achebe](customer) says the [headset](device) has a [crackling noise](fault) in one ear.
    Big thanks to [Carmen](support_agent) who sorted my [Spotify](app) login in five minutes.
    We are aware of the issue and working on it.
    Reopening [REQ0045](ticket_id), since the [scanner](device) still has [slow startup](fault).
    checkout page on [shopify](app) returns a [502](error_code) about half the time
    [Yusuf](support_agent) left a voicemail for [Ken Ishikawa](customer) about the replacement [keyboard](device).
    Does the [Kindle](device) show up at all when you plug it into [ChromeOS](operating_system)?
    Your satisfaction matters, so please rate this conversation.
everyday_personal_forms:
  types:
    given_name: "a person's first or middle name"
    surname: "a person's family name"
    date_of_birth: "the date on which someone was born"
    street_address: "a house number and street"
    town: "a named town or city"
    postcode: "a postal or zip code"
    phone_number: "a number for calling someone"
    email: "an electronic mail address"
    id_number: "a passport, member or account identifier"
  sentences: |
    Applicant: [Rosalind](given_name) [Teague](surname), born [14 February 1987](date_of_birth) in [Truro](town).
    Please send post to [22 Larkspur Close](street_address), [Reading](town), [RG9 4ZZ](postcode) from now on.
    You can reach me on [07700 900412](phone_number) or at [r.teague@example.com](email).
    Passport number [X4419027](id_number) was issued on 3 May 2019 to Mr [Obuya](surname).
    Please complete all sections in black ink and block capitals.
    Surname [NAKAGAWA](surname), first name [EMI](given_name), DOB [09/11/1994](date_of_birth), nationality Japanese.
    My emergency contact is my brother [Tobias](given_name), tel [202-555-0147](phone_number).
    I moved from [Dayton](town) to [418 Juniper Court](street_address) last spring.
    Membership no. [GM-558201](id_number) is registered to [kwame88@example.com](email).
    The child, [Isla](given_name) [Mae](given_name) [Forsythe](surname), was born on [2 June 2018](date_of_birth).
    zip should be [97035](postcode) not [97053](postcode), sorry for the mixup
    Maiden name [Villanueva](surname), married name [Strand](surname), currently employed by Tesco.
    Daytime number [020 7946 0331](phone_number), evening number [0161 496 0778](phone_number), no calls at weekends.
    Tick this box if you do not wish to be contacted.
    Dr [Farouk](given_name) [El-Amin](surname) resides at [7 Rue des Tilleuls](street_address), [69003](postcode) [Lyon](town).
    Patient ID [00482291](id_number), date of birth [1961-07-23](date_of_birth), no known allergies.
    Confirmation has been sent to [bookings.lee@example.com](email) and copied to [jo@example.com](email).
    I, [Bartholomew](given_name) [Quist](surname), of [90 Harbour View](street_address), declare the above to be true.
    Previous address: [Lindenweg 12](street_address), [53111](postcode) [Bonn](town), until August 2020.
    Her licence, number [D772-0194-55](id_number), gives her birth date as [March 8, 1979](date_of_birth).
    everyone calls me [Sam](given_name) but the card should say [Samira](given_name)
    Incomplete forms will be returned to the sender.
    Text [+44 7700 900865](phone_number) when the parcel reaches [3B Weavers Row](street_address).
    Next of kin is Mrs [O'Halloran](surname) in [Limerick](town), email [noh@example.com](email).
    Student [s2209145](id_number) has changed her postcode to [EH8 0ZX](postcode).
    Second driver: [Mateo](given_name) [Cruz](surname), b. [30.12.2000](date_of_birth), licensed for four years.
    My old login [pvandijk@example.com](email) no longer works, so ring [555-0182](phone_number).
    Billing goes to [1500 Alder Boulevard](street_address), [Halifax](town), Nova Scotia [B3H 9Z9](postcode).
    Policy [HP/66/30918](id_number) covers [Grace](given_name) and her two dependants.
    We keep your details only as long as necessary.
    The name is spelt [Przybylski](surname), and I was born on [5th Oct 1955](date_of_birth).
    Landlord [Chidi](given_name) [Eze](surname) can be called on [(312) 555-0109](phone_number).
everyday_invoices_and_shipping:
  types:
    seller: "the named business supplying or billing for goods"
    carrier: "a named delivery or shipping company"
    invoice_number: "the reference of a bill"
    tracking_number: "the code for following a parcel"
    goods: "the things bought or shipped"
    quantity: "how many or how much is supplied"
    price: "a sum of money charged"
    due_date: "the date by which payment is required"
    delivery_date: "the day goods arrive or arrived"
  sentences: |
    Invoice [INV-2024-118](invoice_number) from [Marlow Stationers](seller) totals [£286.40](price), payable by [30 April](due_date).
    Your [running shoes](goods) are with [DHL](carrier) and should arrive on [Thursday](delivery_date).
    Track parcel [JD0146000038](tracking_number) on the [Yodel](carrier) website at any time.
    Supplied: [12](quantity) [office chairs](goods) at [$149.00](price) each, assembly not included.
    Please keep this receipt for your own records.
    Our records show that bill [77310](invoice_number), due on [1 June](due_date), remains unpaid.
    [Maersk](carrier) will land [40 tonnes](quantity) of [green coffee](goods) at Antwerp on [9 May](delivery_date).
    Good news, Helen, [Birch & Loom](seller) has dispatched your [linen curtains](goods)!
    [FedEx](carrier) left package [7749 2210 8836](tracking_number) on the porch [yesterday](delivery_date).
    A fuel surcharge of [€18](price) has been added to [F-00952](invoice_number).
    [Three boxes](quantity) of [ceramic tiles](goods) were damaged, so [Castello Ceramiche](seller) will credit [€210](price).
    Settle by [15/10/2025](due_date) to receive the 2% early payment discount.
    Someone over eighteen must be home to sign.
    [Royal Mail](carrier) is holding item [RN284416905GB](tracking_number) until a fee of [£1.50](price) is paid.
    Order placed 2 March with [Voltline Electrical](seller), delivered [6 March](delivery_date).
    We shipped [500 metres](quantity) of [copper cable](goods) by [DB Schenker](carrier).
    Kindly transfer [$3,900](price) to [Okoro Timber](seller) no later than [Friday](due_date), quoting [OT-4471](invoice_number).
    The remaining [two](quantity) [monitors](goods) will follow under [1Z84A0E20391](tracking_number).
    Snow has delayed [UPS](carrier), and the new estimate is [December 19](delivery_date).
    All prices include tax unless otherwise stated.
    [Greenacre Feeds](seller) billed us twice for [20 sacks](quantity) of [barley](goods).
    Statement: [A1093](invoice_number) for [£75](price) falls due on [28 Feb](due_date).
    Consignment [CN55120784](tracking_number) cleared customs in Chicago and was handed to [USPS](carrier).
    Choose [Saturday](delivery_date) delivery for an extra [$9.99](price) at checkout.
    This replaces invoice [2023/0456](invoice_number), which listed [six](quantity) [toner cartridges](goods) in error.
    [Pinnock Wines](seller) thanks you for ordering [a dozen](quantity) [champagne flutes](goods).
    Interest accrues on any balance outstanding after [July 31](due_date).
    Our driver was unable to find a safe place.
    [DPD](carrier) will bring your [mattress](goods) [tomorrow](delivery_date) between 8 and 10.
    Waybill [176-40028813](tracking_number) covers [250 kg](quantity) of [cut flowers](goods) from [Naivara Farms](seller).
    The final instalment of [AUD 1,120](price) must reach us by [5 September](due_date).
    Returned [headphones](goods) go back to [Soundry](seller) using the prepaid [Evri](carrier) label.
everyday_cafe_and_hotel_reviews:
  types:
    hotel: "a named place to stay"
    eatery: "a named cafe, bar or restaurant"
    dish: "a food served to a guest"
    drink: "a beverage of any kind"
    amenity: "a facility provided for guests"
    staff_member: "an employee, by personal name"
    neighbourhood: "a named district of a city"
    cost: "what something cost, with currency"
  sentences: |
    Best [flat white](drink) in [Shoreditch](neighbourhood), hands down, go to [Moth & Kettle](eatery).
    Stayed three nights at the [Hotel Belmira](hotel) and the [rooftop pool](amenity) was heaven.
    [£14](cost) for soggy [avocado toast](dish)?? never again lol
    Shout out to [Giorgos](staff_member) on reception who fixed our [air conditioning](amenity) at 2am.
    Honestly cant wait to come back next year.
    the [ramen](dish) at [little tanuki](eatery) is unreal, get the [gyoza](dish) too
    [Casa Oriel](hotel) is a short walk from [Gràcia](neighbourhood) and only [€95](cost) a night.
    Our waitress [Becky](staff_member) forgot the [lemonade](drink) but was lovely about it.
    [Wifi](amenity) was useless and the [gym](amenity) is basically a cupboard.
    My husband Rob had the [lamb shank](dish) and a glass of [Rioja](drink).
    We left the [Seacrest Inn](hotel) early and moved to the [Marriott](hotel) instead.
    [Dona Lurdes](eatery) in [Alfama](neighbourhood) does proper [grilled sardines](dish) for [9 euros](cost).
    Walls so thin we could hear next door snoring.
    ask [Theo](staff_member) behind the bar for a [negroni](drink), trust me
    They charge [$40](cost) for [valet parking](amenity), which nobody mentioned when we booked on Expedia.
    Cosy spot, great [carrot cake](dish), slightly stewed [Earl Grey](drink).
    [The Juniper Rooms](hotel) has a tiny [sauna](amenity) and a gorgeous [garden terrace](amenity).
    Queued 45 mins outside [Bun Theory](eatery) in [Williamsburg](neighbourhood), not worth it tbh.
    Manager [Anjali](staff_member) sent up [prosecco](drink) and [strawberries](dish) for our anniversary.
    Portions are huge so come with an appetite.
    If you're doing Berlin on a budget, [Hostel Funke](hotel) in [Kreuzberg](neighbourhood) is spotless.
    the [eggs benedict](dish) were stone cold and my [capuccino](drink) never showed up
    Chef [Moussa](staff_member) at [Le Petit Baobab](eatery) came out to say hello.
    Free [airport shuttle](amenity) makes the [Ibis](hotel) a steal at [£59](cost).
    [Rosie's Diner](eatery) still serves [pancakes](dish) with bottomless [coffee](drink) for [eight bucks](cost).
    [Trastevere](neighbourhood) gets noisy at night, so bring earplugs.
    Housekeeper [Wanda](staff_member) found my ring under the [minibar](amenity), absolute star.
    Two stars, and one of those is for the view.
    Kids loved the [fish and chips](dish) at [The Salty Dog](eatery).
    [Ryokan Hanase](hotel) near [Gion](neighbourhood) greets you with [matcha](drink) and [mochi](dish).
    No [lift](amenity), five floors, and they still want [€180](cost)!
    [oat latte](drink) from [grindhouse](eatery) is my whole personality now
everyday_property_listings:
  types:
    property_type: "the kind of building or home offered"
    room: "a kind of room inside a home"
    feature: "a fitting or outdoor extra that adds appeal"
    asking_price: "the sale price or rent asked"
    floor_area: "the size of a home or plot"
    locality: "a named town, village or suburb"
    estate_agent: "the named firm marketing the property"
    transport_link: "a named station, line or main road"
  sentences: |
    [Harcourt & Lyle](estate_agent) are delighted to offer this charming [cottage](property_type) in [Lavenham](locality).
    The [kitchen](room) has [granite worktops](feature) and opens onto a [walled garden](feature).
    Bright [studio flat](property_type) of [38 sq m](floor_area), just [£1,100](asking_price) per month.
    Five minutes on foot from [Clapham Junction](transport_link) and close to Waitrose.
    Early viewing is strongly advised to avoid disappointment.
    Offers over [£425,000](asking_price) are invited for this Victorian [terraced house](property_type).
    Upstairs are three [bedrooms](room), a [study](room) and a refitted [bathroom](room).
    Stunning [Scottsdale](locality) [ranch house](property_type) with [swimming pool](feature), listed at [$899,000](asking_price).
    Commuters will appreciate easy access to the [M4](transport_link) and the [Elizabeth line](transport_link).
    Call Jenny at [Foxglove Estates](estate_agent) to arrange a visit.
    Set in [two acres](floor_area), the [farmhouse](property_type) retains its [oak beams](feature).
    A [wood-burning stove](feature) warms the [sitting room](room) on winter evenings.
    This [penthouse](property_type) spans [2,100 square feet](floor_area) above [Canary Wharf](locality).
    Sorry, no pets or smokers will be considered.
    Reduced to [€310,000](asking_price), a whitewashed [villa](property_type) outside [Nerja](locality).
    [Solar panels](feature) and [triple glazing](feature) keep the bills low.
    [Savills](estate_agent) and [Knight Frank](estate_agent) are joint agents for the [manor house](property_type).
    Sunny [condo](property_type) in [Astoria](locality), two blocks from the [N train](transport_link).
    The [cellar](room) adds a further [20 m²](floor_area) and could become a [home office](room).
    Rent is [$650](asking_price) a week through [Bayline Realty](estate_agent), including a [carport](feature).
    Detached [bungalow](property_type) on the edge of [Ilkley](locality), in need of modernisation.
    The seller has no onward chain and can move quickly.
    Both the [dining room](room) and the [conservatory](room) have [underfloor heating](feature).
    [Warehouse](property_type) of [9,500 sq ft](floor_area) beside the [A14](transport_link), available now.
    Guide price [£1.35m](asking_price), with sealed bids to [Penrose Residential](estate_agent) by Friday.
    Enjoy sunsets over [Fremantle](locality) from your own [balcony](feature).
    Trains from [Haymarket](transport_link) put this [maisonette](property_type) within reach of [Glasgow](locality).
    There is a useful [utility room](room) behind the [double garage](feature).
    New from [Oakmere Lettings](estate_agent): [75 sqm](floor_area) [apartment](property_type) at [€1,900](asking_price) monthly.
    All measurements are approximate and for guidance only.
    Plots of [0.4 hectares](floor_area) near [Kinsale](locality) start at [€120k](asking_price).
    The [hallway](room) keeps its [parquet flooring](feature), and [Union Station](transport_link) is round the corner.
