everyday_company_news:
  types:
    acquirer: "a company that buys or bids for another"
    takeover_target: "a company being bought or bid for"
    adviser: "a bank or law firm advising on a deal"
    executive: "a company manager, by personal name"
    job_title: "the name of a post someone holds"
    money: "a sum with its currency"
    industry: "a sector or line of business"
  sentences: |
    [Halden Group](acquirer) has agreed to buy [Pexford Mills](takeover_target) for [$420 million](money), ending months of speculation.
    Shares in [Orbwell](takeover_target) jumped on Tuesday after an approach from [Kestrane Capital](acquirer).
    "We have wanted a foothold in [pet insurance](industry) for years," said [chief executive](job_title) [Marta Lindqvist](executive).
    [Rothschild & Co](adviser) advised the sellers, while [Linklaters](adviser) handled the legal work.
    The talks could still fall apart, people familiar with the matter said.
    [Microsoft](acquirer) paid [$26.2bn](money) for [LinkedIn](takeover_target) in 2016.
    [Devraj Menon](executive) will stay on as [finance director](job_title) until the summer.
    Consolidation in [shipping](industry) and [freight forwarding](industry) has gathered pace across Europe.
    [Tully's Bakeries](takeover_target), based in Leeds, was snapped up by [Norvik Foods](acquirer) for a token [£1](money).
    The board has hired [Lazard](adviser) to review its options.
    Why would [Sanmori Holdings](acquirer) pay [¥90 billion](money) to get into [video games](industry)?
    [Okafor](executive), a former [head of strategy](job_title), is seen as the likely successor.
    Regulators in Brussels have until March to rule on the purchase of [Aerolito](takeover_target) by [Windmark AG](acquirer).
    No job cuts are planned at either site for now.
    [Disney](acquirer) bought [Pixar](takeover_target) soon after [Bob Iger](executive) became [CEO](job_title).
    Fees for [Morgan Stanley](adviser) and [Evercore](adviser) could top [€35m](money).
    The [semiconductor](industry) supplier [Quillon Devices](takeover_target) rejected a second bid from [TRX](acquirer).
    [Chairwoman](job_title) [Hélène Dubost](executive) called the offer opportunistic and urged investors to ignore it.
    Savings of [60 million euros](money) a year are expected from merging the two [logistics](industry) arms.
    [Brightwater Partners](acquirer), advised by [Clifford Chance](adviser), will take [Medlow Care](takeover_target) private.
    Unions said they had learned of the plan from the radio.
    Mr [Tanabe](executive) told Reuters that [retail banking](industry) remained the priority.
    At [$14.50](money) a share, the bid values [Fennick Software](takeover_target) well below its peak.
    The firm named [Lucia Ferraro](executive) [chief operating officer](job_title) and [Tom Adeyemi](executive) [general counsel](job_title).
    [Instagram](takeover_target) had barely a dozen staff when [Facebook](acquirer) came calling.
    A fairness opinion from [Houlihan Lokey](adviser) was sent to shareholders on Friday.
    [Private equity](industry) has poured [£3 billion](money) into [dentistry](industry) since the pandemic.
    Completion is expected in the second half, subject to the usual approvals.
    [Corvane](acquirer) outbid two rivals for [Lakeshore Paper Co](takeover_target), its [president](job_title) confirmed.
    After nine years in [mining](industry), [Wei Jianhong](executive) is moving to Singapore.
    A break fee of [C$18 million](money) is payable if [Maplecrest Energy](takeover_target) walks away.
    Bankers at [Jefferies](adviser) worked through the weekend to arrange financing for [Ardent Rail](acquirer).
everyday_earnings_reports:
  types:
    company: "a business, by its name"
    ticker: "a stock exchange symbol for a share"
    financial_metric: "a named measure of business performance"
    amount: "a sum of money with its currency"
    percentage: "a proportion or change stated in percent"
    fiscal_period: "a quarter, half or year of reporting"
    analyst: "a market analyst, by personal name"
  sentences: |
    [Verano Brands](company) (NYSE: [VRBX](ticker)) posted [revenue](financial_metric) of [$1.3 billion](amount) for the [third quarter](fiscal_period).
    [Gross margin](financial_metric) narrowed to [38.2%](percentage) as freight became more expensive.
    "It was a messy set of numbers," wrote [Priya Raman](analyst) of [Stonegate Research](company).
    [Free cash flow](financial_metric) turned positive in [Q2](fiscal_period), reaching [€44m](amount).
    A replay of the call will be available on our website.
    [KLDR](ticker) slid [7%](percentage) after hours, while [MNTQ](ticker) was little changed.
    For [fiscal 2025](fiscal_period), management expects [adjusted EBITDA](financial_metric) between [$210 million](amount) and [$225 million](amount).
    [Like-for-like sales](financial_metric) at [Hobb & Finch](company) rose [4.1 per cent](percentage) despite a wet June.
    Our next question comes from [Daniel Weiss](analyst) with [Barclays](company).
    [Diluted earnings per share](financial_metric) came to [62 cents](amount), against [55 cents](amount) a year earlier.
    Demand in China stayed soft throughout the [first half](fiscal_period).
    [Tessaro](company) cut [net debt](financial_metric) by [£90m](amount) after selling its Bristol warehouse.
    [Ng](analyst) kept a buy rating on [ORLV](ticker) and lifted her target to [$88](amount).
    These statements involve risks, and actual results may differ materially.
    [Churn](financial_metric) fell to [1.9%](percentage), the best showing since [FY19](fiscal_period).
    A write-down of [SEK 2.4bn](amount) wiped out [operating profit](financial_metric) at [Norrsken Timber](company).
    Can you walk us through [capital expenditure](financial_metric) in the [fourth quarter](fiscal_period)?
    [Apple](company), which trades as [AAPL](ticker), reports after the bell on Thursday.
    Finance chief Carla Mendes blamed the weak peso for a [12 percent](percentage) drop in [net income](financial_metric).
    According to [Jonas Feld](analyst), who covers the sector, [Q1 2024](fiscal_period) marked the bottom.
    The [order backlog](financial_metric) stood at a record [US$6.7 billion](amount).
    [Ishida Optical](company) and [Brennock plc](company) both raised their [full-year](fiscal_period) guidance.
    We thank our employees for their hard work in difficult conditions.
    [Return on equity](financial_metric) of [14%](percentage) put [Castellan Bank](company) ahead of its peers.
    Options traders piled into [NVDA](ticker) and [AMD](ticker) ahead of the results.
    [Amara Diallo](analyst) at [UBS](company) had pencilled in a [pre-tax loss](financial_metric) of [£12 million](amount).
    In [H2](fiscal_period), [inventory turnover](financial_metric) improved and [operating expenses](financial_metric) were flat.
    Subscriptions now bring in [sixty percent](percentage) of [turnover](financial_metric) at [Pagewright](company).
    The board authorised a buyback of up to [$500M](amount).
    Currency movements had no meaningful effect on the comparison.
    [Dunmore Foods](company) (LSE: [DNMF](ticker)) will restate its accounts for [2022/23](fiscal_period).
    Thanks, [Steve](analyst), good question, and yes, [bookings](financial_metric) grew about [20%](percentage).
everyday_court_judgments:
  types:
    judge: "a person who presides over a case, by name"
    claimant: "the named party bringing the claim"
    defendant: "the named party being sued or prosecuted"
    counsel: "a lawyer appearing for a party, by name"
    court: "a named court or tribunal"
    statute: "a named act or code of law"
    provision: "a numbered section, article or rule"
    date: "a calendar day, month or year"
  sentences: |
    [Ingrid Pallister](claimant) brought these proceedings against [Corvid Haulage Ltd](defendant) on [4 May 2021](date).
    Mr Justice [Harrowby](judge) held that [section 11](provision) of the [Limitation Act 1980](statute) barred the claim.
    Ms [Adaeze Nwosu](counsel), appearing for the tenant, submitted that no notice was served.
    The [Court of Appeal](court) refused permission in [October 2019](date).
    I did not find that explanation at all convincing.
    [Dellacourt Homes](defendant) is ordered to pay £48,000 to Mr [Rusk](claimant) by [1 March](date).
    Nothing in [Article 8](provision) requires a different result on these facts.
    The matter came before Judge [Elena Vasquez-Thorn](judge) in the [Superior Court of Fulton County](court).
    [Bramwell Tools Inc](claimant) alleges that [Yardley Forge](defendant) violated the [Lanham Act](statute).
    In cross-examination by Mr [Feeney](counsel), the witness Paul Oddie changed his account.
    Under [Rule 56](provision), summary judgment is proper only where no material fact is disputed.
    The [Employment Tribunal](court) found that Mrs [Kaur](claimant) had been unfairly dismissed by [Ottery Foods](defendant).
    For the reasons given by Lady [Ashgrove](judge), I too would dismiss the appeal.
    Costs will follow the event in the usual way.
    [Terence Malloy](defendant) pleaded guilty at [Leeds Crown Court](court) on [17 January 2023](date).
    The goods were not of satisfactory quality within [s. 9](provision) of the [Consumer Rights Act 2015](statute).
    [Simon Achterberg](counsel) KC and [Ruth Mbeki](counsel) appeared for [Pinefold Insurance](defendant).
    [Okonedo](judge) J, dissenting, would have remitted the case to the [High Court](court).
    The lease of the Hull premises expired on [30 June 2018](date).
    Plaintiff [Dwight Sorrel](claimant) seeks unpaid overtime under the [Fair Labor Standards Act](statute).
    It is common ground that [subsection (3)](provision) does not apply.
    The [Ninth Circuit](court) vacated the order and returned the case to Judge [Whitlock](judge).
    Neither party asked for an oral hearing on this point.
    Attorney [Grace Lindo](counsel) moved to withdraw on [August 9, 2022](date).
    [Vantry](defendant) denies owing any duty of care to [Halloran](claimant).
    The [Civil Code](statute) deals with hidden defects in [Article 1641](provision).
    On [12 December](date), Recorder [Anil Bhatt](judge) granted [Seabright Marine](claimant) a freezing order.
    I am grateful to Miss [Trelawny](counsel) for her concise written argument.
    The jury acquitted [Lorna Skeet](defendant) of both counts under the [Fraud Act 2006](statute).
    The burden of proof rests on the party who asserts.
    That reading has stood since the [Supreme Court](court) considered it in [1998](date).
    The claim by [Noor Textiles](claimant) against [Gregor Haas](defendant) is therefore struck out.
everyday_contracts:
  types:
    party: "a named person or firm bound by the agreement"
    contractual_role: "a defined capacity such as tenant or supplier"
    clause_reference: "a numbered clause, section or schedule"
    time_limit: "a length of time allowed or required"
    calendar_date: "a specific day on the calendar"
    fee: "a stated sum of money payable"
    jurisdiction: "a place whose law or courts govern"
  sentences: |
    This Agreement is made on [1 April 2024](calendar_date) between [Ashby Print Ltd](party) and [Nadia Roussel](party).
    The [Tenant](contractual_role) shall pay [£1,150](fee) monthly in advance to the [Landlord](contractual_role).
    Subject to [clause 7.2](clause_reference), either side may terminate on [thirty days](time_limit) written notice.
    These terms are governed by the laws of [England and Wales](jurisdiction).
    Headings are for convenience only and do not affect interpretation.
    [Kiln Street Studios LLC](party) (the "[Licensor](contractual_role)") grants a non-exclusive licence until [December 31, 2027](calendar_date).
    Defects must be reported to the [Supplier](contractual_role) within [five business days](time_limit) of delivery.
    The services are described in [Schedule 2](clause_reference) and priced in [Annex B](clause_reference).
    A deposit of [$5,000](fee) is due from [Owen Tarrant](party) upon signature.
    The courts of [Singapore](jurisdiction) shall have exclusive authority over any dispute.
    For [twelve months](time_limit) after leaving, the [Employee](contractual_role) shall not solicit any staff.
    [Section 14(b)](clause_reference) survives the expiry of this Agreement.
    Goods shall be delivered to the Rotterdam depot no later than [15 September 2025](calendar_date).
    No waiver is effective unless it is given in writing.
    [Meridew GmbH](party), as [Guarantor](contractual_role), undertakes to pay up to [EUR 250,000](fee).
    [Delaware](jurisdiction) law applies, without regard to its conflict of laws rules.
    If the breach is not remedied within [14 days](time_limit), the [Buyer](contractual_role) may rescind.
    Signed for and on behalf of [Tolliver & Sons](party) on [3rd June 2023](calendar_date).
    Each missed appointment incurs a charge of [forty pounds](fee) under [paragraph 9](clause_reference).
    The [Contractor](contractual_role) shall keep records for [six years](time_limit) in line with ISO 9001.
    [Hana Sugiyama](party) assigns all rights in the drawings to [Bluegate Press](party).
    Any arbitration shall be conducted under the law of [New South Wales](jurisdiction).
    This document may be executed in any number of counterparts.
    With effect from [01/02/2026](calendar_date), the retainer rises to [CHF 3,200](fee).
    Nothing in [Article IV](clause_reference) obliges the [Lender](contractual_role) to advance further funds to the [Borrower](contractual_role).
    The probationary period is [ninety (90) days](time_limit), beginning on [March 4](calendar_date).
    [Pellam Logistics](party) submits to the courts of [Ontario](jurisdiction) for that purpose.
    Liquidated damages of [$750](fee) accrue daily, as set out in [Exhibit C](clause_reference).
    The [Processor](contractual_role) must notify the [Controller](contractual_role) within [48 hours](time_limit) of any incident.
    Words in the singular include the plural and vice versa.
    The option held by [Rafael Quint](party) lapses on [31 July](calendar_date) unless exercised.
    The [Seller](contractual_role) warrants that the sale is lawful under the laws of [Japan](jurisdiction).
everyday_crime_reports:
  types:
    suspect: "a named person accused of or sought for a crime"
    victim: "a named person harmed by a crime"
    officer: "a police officer, by personal name"
    offence: "a kind of crime"
    weapon: "a thing used to threaten or injure"
    vehicle: "a car, van or bike, by make or kind"
    location: "a named street, town or other place"
    time_of_day: "a clock time or named point of the day"
  sentences: |
    [Darren Quilley](suspect), 34, of [Marsh Lane](location), has been charged with [burglary](offence).
    Shopkeeper [Anwar Siddle](victim) was threatened with a [kitchen knife](weapon) at about [9.40pm](time_of_day).
    Detective Sergeant [Fiona Garrity](officer) asked anyone who saw a silver [Ford Focus](vehicle) to come forward.
    The [robbery](offence) took place shortly after [midnight](time_of_day) near [Eastbrook Station](location).
    Residents are reminded to lock their sheds and garages.
    Police say [Colt Brannigan](suspect) struck [Luis Amador](victim) with a [baseball bat](weapon) before fleeing.
    A stolen [Transit van](vehicle) was found burnt out in [Hollin Woods](location) on Sunday.
    [Maureen Tibbs](victim), 81, lost her savings in the [fraud](offence), Inspector [Rahman](officer) said.
    Officers recovered a [shotgun](weapon) and two [machetes](weapon) from a flat in [Denholt](location).
    [Kasia Wrobek](suspect) faces counts of [arson](offence) and [criminal damage](offence).
    At [3:15 a.m.](time_of_day) Deputy [Carl Yoder](officer) stopped a [pickup truck](vehicle) on [Route 9](location).
    Neighbour Jean Platt said she heard shouting around [six o'clock](time_of_day).
    The family of [Theo Marchetti](victim) described him as gentle and endlessly funny.
    No arrests have been made and inquiries are continuing.
    Two men on a [moped](vehicle) snatched a phone from [Ellie Vance](victim) in [Corn Square](location).
    [Pruitt](suspect) was already on bail for [shoplifting](offence) when PC [Dunne](officer) recognised him.
    A [crowbar](weapon) used in the [assault](offence) has been sent for testing.
    The public should not approach [Viktor Selm](suspect), last seen driving a black [Audi A4](vehicle).
    Cameras show [Joy Okpara](victim) leaving [Tanner Street](location) at [22:07](time_of_day).
    "This was organised [money laundering](offence)," Superintendent [Alec Moir](officer) told the BBC.
    Brothers [Sean Tolley](suspect) and [Mick Tolley](suspect) were arrested at [dawn](time_of_day).
    The road has since reopened in both directions.
    [Hargis](victim) remains in hospital after being shot with a [9mm pistol](weapon).
    Reports of [vandalism](offence) in [Upper Wexcombe](location) have doubled since Easter.
    Trooper [Nina Castell](officer) chased the [Yamaha motorcycle](vehicle) for eleven miles.
    Prosecutors allege [Renata Boyle](suspect) committed [blackmail](offence) against her employer, [Howard Finchley](victim).
    The cashier was sprayed with [pepper spray](weapon) just before [noon](time_of_day).
    A search of [Pike Reservoir](location) led by Captain [Ortega](officer) found nothing.
    [Lyle Danner](suspect) denies [attempted murder](offence) and [dangerous driving](offence).
    Information can be given anonymously by phone or online.
    Someone threw a [brick](weapon) at [Samir Haddow](victim) from a passing [hatchback](vehicle).
    The [theft](offence) happened between [1pm](time_of_day) and [4pm](time_of_day) on [Albion Road](location).
