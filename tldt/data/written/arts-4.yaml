arts_ancient_history:
  types:
    monarch: "a named king, queen, pharaoh or emperor"
    historian: "a named writer of history"
    statesman: "a named politician or general who did not reign"
    polity: "a named empire, kingdom or republic"
    ancient_people: "a named tribe or ethnic group"
    settlement: "a named city or town"
    natural_feature: "a named river, sea or mountain range"
    conflict: "a named war, battle or revolt"
    date: "a year or century"
  sentences: |
    [Cyrus the Great](monarch), founder of the [Achaemenid Empire](polity), entered [Babylon](settlement) in [539 BC](date) and allowed the exiled [Judeans](ancient_people) to return home.
    [Polybius](historian) retraced the route by which [Hannibal](statesman) had crossed the [Rhône](natural_feature) and the [Alps](natural_feature) during the [Second Punic War](conflict).
    [Ramesses II](monarch) claimed victory over the [Hittites](ancient_people) at the [Battle of Kadesh](conflict), fought beside the [Orontes](natural_feature) around [1274 BC](date).
    [Thucydides](historian) survived the plague that killed [Pericles](statesman) in [Athens](settlement) during the opening years of the [Peloponnesian War](conflict).
    Most surviving clay tablets are receipts and ration lists, baked hard by the fires that destroyed the palaces housing them.
    Advised by [Li Si](statesman), [Qin Shi Huang](monarch) completed his conquests in [221 BC](date) with the surrender of [Qi](polity).
    [Megasthenes](historian), an envoy of the [Seleucid Empire](polity), described the court of [Chandragupta](monarch) at [Pataliputra](settlement) on the [Ganges](natural_feature).
    In [AD 60](date) the [Iceni](ancient_people) and [Trinovantes](ancient_people) followed [Boudica](monarch) in burning [Camulodunum](settlement) and [Londinium](settlement), according to [Tacitus](historian).
    By leading a legion across the [Rubicon](natural_feature), [Julius Caesar](statesman) began the struggle with [Pompey](statesman) that destroyed the [Roman Republic](polity).
    [Nineveh](settlement), where [Ashurbanipal](monarch) had gathered his library, fell to the [Medes](ancient_people) and [Babylonians](ancient_people) in [612 BC](date).
    [Herodotus](historian) credits [Themistocles](statesman) with luring the fleet of [Xerxes](monarch) into narrow waters at the [Battle of Salamis](conflict).
    The [Kingdom of Aksum](polity), which traded across the [Red Sea](natural_feature) through [Adulis](settlement), adopted Christianity under [Ezana](monarch) in the [fourth century](date).
    [Sima Qian](historian) records that [Emperor Wu](monarch) sent [Zhang Qian](statesman) westward to seek allies against the [Xiongnu](ancient_people).
    [Crassus](statesman), who had crushed the slaves in the [Third Servile War](conflict), died while invading [Parthia](polity) in [53 BC](date).
    [Zenobia](monarch) ruled from [Palmyra](settlement) until [Aurelian](monarch) captured her near the [Euphrates](natural_feature) and restored the east to the [Roman Empire](polity).
    From [Tyre](settlement) and [Sidon](settlement), the [Phoenicians](ancient_people) carried purple dye and an alphabet to every shore of the [Mediterranean](natural_feature).
    [Josephus](historian) changed sides during the [First Jewish Revolt](conflict) and watched [Titus](monarch) destroy [Jerusalem](settlement) in [AD 70](date).
    [Piye](monarch), king of [Kush](polity), advanced down the [Nile](natural_feature) from [Napata](settlement) and took [Memphis](settlement) in the [eighth century BC](date).
    The speeches of [Demosthenes](statesman) failed to stop [Philip II](monarch), and the [Battle of Chaeronea](conflict) left [Macedon](polity) supreme.
    [Ammianus Marcellinus](historian) ends his narrative with the death of [Valens](monarch), who had let the [Goths](ancient_people) cross the [Danube](natural_feature) in [376](date).
    Coins were often the only portraits of a sovereign that subjects in the distant provinces would ever see.
    [Agrippa](statesman) defeated [Mark Antony](statesman) and [Cleopatra](monarch) at the [Battle of Actium](conflict), bringing the [Ptolemaic Kingdom](polity) to an end.
    [Sargon](monarch) subdued the [Sumerians](ancient_people) of [Ur](settlement) and [Lagash](settlement), then washed his weapons in the [Persian Gulf](natural_feature).
    [Xenophon](historian) led stranded mercenaries up the [Tigris](natural_feature) to the [Black Sea](natural_feature), a march that he recounted in the Anabasis.
    [Cato the Elder](statesman) demanded the destruction of [Carthage](settlement), which [Scipio Aemilianus](statesman) accomplished in [146 BC](date) after a long siege.
    [Croesus](monarch) of [Lydia](polity) crossed the [Halys](natural_feature) on the strength of an ambiguous oracle and lost his capital, [Sardis](settlement).
    [Livy](historian) tells how geese sacred to Juno woke the defenders of [Rome](settlement) as the [Gauls](ancient_people) climbed up by night.
    The [Nabataeans](ancient_people) grew rich on incense at [Petra](settlement) before [Trajan](monarch) annexed their territory in [AD 106](date).
    [Edward Gibbon](historian) portrayed [Aetius](statesman), who checked [Attila](monarch) and the [Huns](ancient_people), as the last support of the [Western Empire](polity).
    [Mithridates VI](monarch) of [Pontus](polity), reputedly immune to poison, fought in turn against [Sulla](statesman) and [Lucullus](statesman) for control of the [Aegean](natural_feature).
arts_military_history:
  types:
    commander: "a named general, admiral or other military leader"
    politician: "a named civilian leader or minister"
    battle: "a named battle, siege or military operation"
    war: "a named war between or within states"
    military_unit: "a named army, fleet, regiment or service"
    warship: "the name of an individual naval vessel"
    weapon: "a kind or model of arms, tank or warplane"
    treaty: "a named peace agreement or pact"
    country: "a named state, past or present"
  sentences: |
    [Horatio Nelson](commander) was shot with a [musket](weapon) aboard [HMS Victory](warship) at the [Battle of Trafalgar](battle), fought against [France](country) and [Spain](country).
    [Georgy Zhukov](commander) helped to plan [Operation Uranus](battle), in which massed [T-34](weapon) columns encircled the [Sixth Army](military_unit) of [Friedrich Paulus](commander).
    [Theodore Roosevelt](politician) mediated the [Treaty of Portsmouth](treaty), ending the [Russo-Japanese War](war) a few months after the [Battle of Tsushima](battle).
    The [longbow](weapon) decided both [Crécy](battle) and [Agincourt](battle), yet [England](country) ultimately lost the [Hundred Years' War](war) to superior [cannon](weapon).
    Until the twentieth century, disease generally killed far more soldiers on campaign than wounds received in action.
    The [Royal Air Force](military_unit) ([RAF](military_unit)) relied on the [Hurricane](weapon) and the [Spitfire](weapon), husbanded by [Hugh Dowding](commander), during the [Battle of Britain](battle).
    [Abraham Lincoln](politician) was dismayed that [George Meade](commander) let the [Army of Northern Virginia](military_unit) escape across the Potomac after [Gettysburg](battle).
    [Võ Nguyên Giáp](commander) had [howitzers](weapon) hauled through the jungle for the [Battle of Dien Bien Phu](battle), which led to the [Geneva Accords](treaty).
    [Margaret Thatcher](politician) authorised [HMS Conqueror](warship) to attack the [General Belgrano](warship) with [torpedoes](weapon) during the [Falklands War](war).
    The [Peace of Westphalia](treaty) closed the [Thirty Years' War](war), leaving [Sweden](country) with gains secured by [Lennart Torstensson](commander).
    At [Midway](battle), aircraft sent by [Chester Nimitz](commander) sank the carriers [Akagi](warship), [Kaga](warship), [Soryu](warship) and [Hiryu](warship).
    [Georges Clemenceau](politician), [David Lloyd George](politician) and [Woodrow Wilson](politician) drafted the [Treaty of Versailles](treaty), which denied [Germany](country) both [tanks](weapon) and [submarines](weapon).
    Warriors under [Ntshingwayo](commander), armed mainly with [spears](weapon), overwhelmed the [24th Regiment of Foot](military_unit) at [Isandlwana](battle) early in the [Anglo-Zulu War](war).
    [Yi Sun-sin](commander) saved [Korea](country) during the [Imjin War](war), winning the [Battle of Myeongnyang](battle) with only thirteen vessels.
    Tennyson commemorated the charge of the [Light Brigade](military_unit), led by [Lord Cardigan](commander) at [Balaclava](battle) in the [Crimean War](war).
    The duel between the [USS Monitor](warship) and the [CSS Virginia](warship) was the first meeting of ironclads in the [American Civil War](war).
    [Harry Truman](politician) dismissed [Douglas MacArthur](commander) in 1951 for publicly urging that the [Korean War](war) be extended into [China](country).
    [Ethiopia](country) repudiated the [Treaty of Wuchale](treaty) and defeated [Italy](country) at [Adwa](battle), bringing down the government of [Francesco Crispi](politician).
    The [Australian and New Zealand Army Corps](military_unit) ([ANZAC](military_unit)), under [William Birdwood](commander), faced [machine guns](weapon) in a campaign promoted by [Winston Churchill](politician).
    [Andrew Jackson](commander) won the [Battle of New Orleans](battle) two weeks after the [Treaty of Ghent](treaty) had been signed.
    A besieging force needed a secure supply of food, and it frequently starved sooner than the garrison it surrounded.
    After sinking [HMS Hood](warship), the [Bismarck](warship) was crippled by a [Swordfish](weapon) from [Ark Royal](warship) and caught by the [Home Fleet](military_unit).
    [Helmuth von Moltke](commander) used railways and the [needle gun](weapon) to give [Prussia](country) victory over [Austria](country) at [Königgrätz](battle).
    [Anwar Sadat](politician) and [Menachem Begin](politician) concluded the [Camp David Accords](treaty) five years after [Egypt](country) launched the [Yom Kippur War](war).
    The repulse of the [Imperial Guard](military_unit) at [Waterloo](battle) and the arrival of [Blücher](commander) brought the [Napoleonic Wars](war) to a close.
    [Miguel Grau](commander) of [Peru](country) died aboard the [Huáscar](warship) in 1879, during the [War of the Pacific](war) against [Chile](country).
    In the [Winter War](war), ski troops under [Mannerheim](commander) held off the [Red Army](military_unit) until [Finland](country) accepted the [Moscow Peace Treaty](treaty).
    Sixty-five men of the [Foreign Legion](military_unit) under [Jean Danjou](commander) fought to the last at [Camarón](battle) in [Mexico](country), finally charging with [bayonets](weapon).
    [Indira Gandhi](politician) accepted the advice of [Sam Manekshaw](commander) to wait out the monsoon, and later signed the [Simla Agreement](treaty) with [Pakistan](country).
    The [101st Airborne Division](military_unit), surrounded in the [Battle of the Bulge](battle), was relieved by the [Third Army](military_unit) of [George Patton](commander).
arts_royalty:
  types:
    sovereign: "a named reigning king, queen, sultan or emperor"
    consort: "a named spouse of a reigning monarch"
    courtier: "a named minister, favourite or servant of a monarch"
    dynasty: "a named ruling family"
    residence: "a named palace or castle"
    realm: "a named kingdom, empire or country"
    regalia: "a named crown, throne or jewel"
    ceremony: "a kind of formal royal occasion"
    noble_title: "a named dukedom or other hereditary rank"
  sentences: |
    [Henry VIII](sovereign) took over [Hampton Court](residence) from [Thomas Wolsey](courtier), who had failed to free him from [Catherine of Aragon](consort).
    [Louis XIV](sovereign), the longest-reigning of the [Bourbons](dynasty), moved the government of [France](realm) to [Versailles](residence) despite the misgivings of [Colbert](courtier).
    At her [coronation](ceremony) in 1953, [Elizabeth II](sovereign) received [St Edward's Crown](regalia) and afterwards wore the lighter [Imperial State Crown](regalia).
    [Nader Shah](sovereign) carried off the [Peacock Throne](regalia) and the [Koh-i-Noor](regalia) from the [Red Fort](residence), fatally weakening the [Mughals](dynasty).
    When an heir was too young to govern, power usually passed to a regent chosen from among the nearest relatives.
    [Alexandra Feodorovna](consort), the wife of [Nicholas II](sovereign), trusted [Rasputin](courtier) so completely that she damaged the standing of the [Romanovs](dynasty).
    [Hürrem](consort) persuaded [Suleiman I](sovereign) to let her live in [Topkapı Palace](residence), where she became a rival of [Ibrahim Pasha](courtier).
    After his [abdication](ceremony), [Edward VIII](sovereign) was created [Duke of Windsor](noble_title) and left [Fort Belvedere](residence) to marry Wallis Simpson.
    The [enthronement](ceremony) of [Naruhito](sovereign), attended by [Masako](consort), took place at the [Tokyo Imperial Palace](residence) before guests from many nations.
    The heir to the throne of [Spain](realm) is styled [Prince of Asturias](noble_title), while in the [Netherlands](realm) the equivalent is [Prince of Orange](noble_title).
    [Puyi](sovereign), last of the [Qing](dynasty), remained in the [Forbidden City](residence) until 1924 with [Wanrong](consort) and his tutor [Reginald Johnston](courtier).
    [Johann Struensee](courtier), physician to [Christian VII](sovereign), effectively ruled [Denmark](realm) until his affair with [Caroline Matilda](consort) was exposed.
    [Franz Joseph](sovereign) received the [Crown of Saint Stephen](regalia) in 1867, a reconciliation between the [Habsburgs](dynasty) and [Hungary](realm) encouraged by [Elisabeth](consort).
    [Osei Tutu](sovereign) united [Asante](realm) around the [Golden Stool](regalia), which his adviser [Okomfo Anokye](courtier) is said to have called from the sky.
    [Queen Victoria](sovereign) did not attend the [funeral](ceremony) of [Prince Albert](consort) and withdrew for years to [Osborne House](residence) and [Balmoral](residence).
    [James I](sovereign), the first of the [Stuarts](dynasty) to rule [England](realm), raised [George Villiers](courtier) to the rank of [Duke of Buckingham](noble_title).
    [Ludwig II](sovereign) of [Bavaria](realm), a member of the [House of Wittelsbach](dynasty), ran up enormous debts building [Neuschwanstein](residence) and [Linderhof](residence).
    [Mongkut](sovereign), fourth king of the [Chakri](dynasty) line in [Siam](realm), engaged [Anna Leonowens](courtier) to teach his children at the [Grand Palace](residence).
    The [wedding](ceremony) of [Rainier III](sovereign) and [Grace Kelly](consort), filmed by MGM, brought worldwide publicity to [Monaco](realm) and the [Grimaldis](dynasty).
    [Edward I](sovereign) removed the [Stone of Scone](regalia) from [Scotland](realm) and later made his son [Prince of Wales](noble_title).
    Court etiquette determined who might sit, who must stand and in what order guests could pass through a door.
    [Gustav III](sovereign) staged plays at [Drottningholm](residence), neglecting [Sophia Magdalena](consort) for the company of favourites such as [Gustaf Mauritz Armfelt](courtier).
    [Liliʻuokalani](sovereign), the last monarch of [Hawaii](realm), was imprisoned in an upstairs room of [ʻIolani Palace](residence) in 1895.
    The [investiture](ceremony) held at [Caernarfon Castle](residence) in 1969 was designed for television and overseen by the [Duke of Norfolk](noble_title).
    [Grigory Potemkin](courtier) presented [Catherine II](sovereign) with new provinces for [Russia](realm), and she rewarded him with the [Tauride Palace](residence).
    [Napoleon](sovereign) placed the [Iron Crown of Lombardy](regalia) on his own head, and he later left [Joséphine](consort) in possession of [Malmaison](residence).
    [Pedro II](sovereign) of the [House of Braganza](dynasty) reigned over [Brazil](realm) for fifty-eight years before sailing into exile with [Teresa Cristina](consort).
    The marriage of [Henry VII](sovereign) to [Elizabeth of York](consort) joined the [Tudors](dynasty) to the surviving line of the [Plantagenets](dynasty).
    [Mohammad Reza Shah](sovereign) delayed his [coronation](ceremony) until 1967, when he crowned [Farah](consort) beside him in the [Golestan Palace](residence).
    [David Rizzio](courtier), secretary to [Mary, Queen of Scots](sovereign), was stabbed at [Holyroodhouse](residence) with the connivance of her husband, [Lord Darnley](consort).
arts_football:
  types:
    footballer: "a named person mentioned as a player"
    manager: "a named person mentioned as a coach"
    club: "a named football club"
    national_team: "a country's representative side"
    country: "a nation as a place, not as a team"
    competition: "a named league, cup or tournament"
    stadium: "a named football ground"
    playing_position: "a player's role on the pitch"
    governing_body: "a named organisation that administers the sport"
    city: "a town as a place, not as a club"
  sentences: |
    [Diego Maradona](footballer) scored twice for [Argentina](national_team) against [England](national_team) at the [Estadio Azteca](stadium) during the 1986 [World Cup](competition) in [Mexico](country).
    Under [Bob Paisley](manager), [Liverpool](club) won the [European Cup](competition) three times, in finals held in [Rome](city), [London](city) and [Paris](city).
    [Lev Yashin](footballer), who spent his whole career with [Dynamo Moscow](club), is the only [goalkeeper](playing_position) to have received the Ballon d'Or.
    The [Confederation of African Football](governing_body) ([CAF](governing_body)) staged the first [Africa Cup of Nations](competition) in [Sudan](country), where [Egypt](national_team) beat [Ethiopia](national_team).
    A goal by the [winger](playing_position) [Alcides Ghiggia](footballer) silenced the [Maracanã](stadium) in 1950 and gave [Uruguay](national_team) victory over [Brazil](national_team).
    Substitutes were not permitted for many decades, so an injured player either limped on or left his side a man short.
    [Claudio Ranieri](manager) guided [Leicester City](club) to the [Premier League](competition) title with a [striker](playing_position), [Jamie Vardy](footballer), signed from [Fleetwood Town](club).
    [Johan Cruyff](footballer) left [Amsterdam](city) in 1973 to rejoin [Rinus Michels](manager) at [Barcelona](club), winning [La Liga](competition) in his first season.
    Excluded by [UEFA](governing_body), [Yugoslavia](national_team) were replaced by [Denmark](national_team), who went on to win the [European Championship](competition) in [Sweden](country).
    [Boca Juniors](club) and [River Plate](club) had to settle the 2018 [Copa Libertadores](competition) at the [Bernabéu](stadium) after violence in [Buenos Aires](city).
    [Franz Beckenbauer](footballer) reinvented the [sweeper](playing_position) while captaining [Bayern Munich](club) and, under [Helmut Schön](manager), [West Germany](national_team).
    [The Football Association](governing_body) barred women from its grounds in 1921, a year after [Lily Parr](footballer) had played before a full [Goodison Park](stadium).
    Every member of the [Celtic](club) side that [Jock Stein](manager) took to [Lisbon](city) in 1967 was born near [Glasgow](city).
    [George Weah](footballer), a [forward](playing_position) brought to [Monaco](club) by [Arsène Wenger](manager), was later elected president of [Liberia](country).
    [Homare Sawa](footballer), a [midfielder](playing_position), equalised late for [Japan](national_team) against the [United States](national_team) in the final at [Frankfurt](city).
    [Arrigo Sacchi](manager) built his [Milan](club) defence around [Franco Baresi](footballer) and the young [left-back](playing_position) [Paolo Maldini](footballer) at the [San Siro](stadium).
    [FIFA](governing_body), which has its headquarters in [Zurich](city), chose [Qatar](country) as host in 2010 and later moved the tournament to winter.
    [Ferenc Puskás](footballer) and [Nándor Hidegkuti](footballer) shared five goals when [Hungary](national_team), coached by [Gusztáv Sebes](manager), won at [Wembley](stadium) in 1953.
    The air crash near [Turin](city) in 1949 killed almost the entire [Torino](club) squad, then leaders of [Serie A](competition), including [Valentino Mazzola](footballer).
    Born in [Mozambique](country), [Eusébio](footballer) joined [Benfica](club) under [Béla Guttmann](manager) and is honoured by a statue at the [Estádio da Luz](stadium).
    The bottom three sides are relegated at the end of each season, with ties separated by goal difference.
    [Alex Ferguson](manager) broke the dominance of [Rangers](club) with [Aberdeen](club) before moving to [Old Trafford](stadium), where he won five [FA Cups](competition).
    At thirty-eight, [Roger Milla](footballer) came out of retirement to help [Cameroon](national_team) eliminate [Colombia](national_team) in extra time in [Naples](city).
    [Paris Saint-Germain](club) ([PSG](club)) paid a record fee for [Neymar](footballer), who had begun his career with [Santos](club) in [Brazil](country).
    [CONMEBOL](governing_body), based in [Paraguay](country), organises the [Copa América](competition), which [Chile](national_team) first won under [Jorge Sampaoli](manager).
    [Jürgen Klopp](manager) won the [Bundesliga](competition) twice with [Borussia Dortmund](club), relying on the [centre-back](playing_position) [Mats Hummels](footballer).
    [Australia](national_team) left the [Oceania Football Confederation](governing_body) ([OFC](governing_body)) in 2006 and lifted the [Asian Cup](competition) in [Sydney](city) nine years later.
    The case brought by [Jean-Marc Bosman](footballer) against [RFC Liège](club) in [Belgium](country) ended up at the European Court of Justice.
    [Otto Rehhagel](manager) organised [Greece](national_team) so tightly that a header by [Angelos Charisteas](footballer) was enough to defeat [Portugal](national_team).
    [Al Ahly](club) of [Cairo](city) have won the [CAF Champions League](competition) more often than anyone, four times under [Manuel José](manager).
arts_motorsport:
  types:
    driver: "a named racing driver or rider"
    engineer: "a named designer of cars or engines"
    racing_team: "a named outfit that enters races"
    manufacturer: "a company mentioned as making vehicles, engines or tyres"
    car_model: "a named model of car"
    circuit: "a named track where races are held"
    race: "a named individual race or rally"
    championship: "a named racing series or category"
    component: "a mechanical or aerodynamic part of a vehicle"
  sentences: |
    [Ayrton Senna](driver) and [Alain Prost](driver) won all but one round for [McLaren](racing_team) in 1988, driving the [MP4/4](car_model) powered by [Honda](manufacturer).
    [Colin Chapman](engineer) gave the [Lotus 25](car_model) an aluminium [monocoque](component), and [Jim Clark](driver) used it to dominate [Formula One](championship) in 1963.
    [Tom Kristensen](driver) won the [24 Hours of Le Mans](race) nine times, the first of them with [Joest Racing](racing_team) of Germany.
    The [Audi Quattro](car_model) brought four-wheel drive to the [World Rally Championship](championship) ([WRC](championship)), in which [Michèle Mouton](driver) finished second overall.
    Six weeks after being burned at the [Nürburgring](circuit), [Niki Lauda](driver) returned at [Monza](circuit) and finished fourth in the [Italian Grand Prix](race).
    A yellow flag warns of danger ahead and forbids overtaking, while a red one stops the session altogether.
    [Adrian Newey](engineer) designed title-winning cars for [Williams](racing_team) and [Red Bull Racing](racing_team), including the [FW14B](car_model) with its active [suspension](component).
    [Ray Harroun](driver) won the first [Indianapolis 500](race) in a [Marmon Wasp](car_model) that carried a [rear-view mirror](component) in place of a mechanic.
    [Valentino Rossi](driver) took four [MotoGP](championship) titles on machines built by [Yamaha](manufacturer) and had a particular liking for [Mugello](circuit) and [Assen](circuit).
    Guided by notes from a journalist, [Stirling Moss](driver) completed the 1955 [Mille Miglia](race) in a [300 SLR](car_model) developed by [Rudolf Uhlenhaut](engineer).
    [Dale Earnhardt](driver), a seven-time [NASCAR Cup Series](championship) champion, died on the last lap of the [Daytona 500](race) driving for [Richard Childress Racing](racing_team).
    [Renault](manufacturer) introduced the [turbocharger](component) at [Silverstone](circuit) in 1977, and [Jean-Pierre Jabouille](driver) gave it a first victory at [Dijon](circuit).
    [Gordon Murray](engineer) fitted a large [fan](component) to the [BT46B](car_model), which [Brabham](racing_team) withdrew after it won the [Swedish Grand Prix](race).
    [Jutta Kleinschmidt](driver) became the first woman to win the [Dakar Rally](race), crossing the Sahara in a [Mitsubishi Pajero](car_model) in 2001.
    [Keith Duckworth](engineer) of [Cosworth](manufacturer) drew an [engine](component) paid for by [Ford](manufacturer) that won on its debut at [Zandvoort](circuit).
    A double [diffuser](component) helped [Brawn GP](racing_team) and [Jenson Button](driver) to win six of the first seven rounds, including the [Monaco Grand Prix](race).
    [Peter Brock](driver) won the [Bathurst 1000](race) so often for the [Holden Dealer Team](racing_team) that he became identified with [Mount Panorama](circuit).
    The [Porsche 917](car_model), with a flat-twelve by [Hans Mezger](engineer), overwhelmed the [Can-Am](championship) series when entered by [Penske](racing_team) for [Mark Donohue](driver).
    Fourteen cars withdrew at [Indianapolis Motor Speedway](circuit) in 2005 because [Michelin](manufacturer), unlike [Bridgestone](manufacturer), could not guarantee its [tyres](component).
    [Colin McRae](driver) clinched his title on the [RAC Rally](race) in a blue [Subaru Impreza](car_model) prepared by [Prodrive](racing_team).
    Following closely behind a rival reduces drag on the straights but robs the pursuer of grip in the corners.
    [John Barnard](engineer) introduced the semi-automatic [gearbox](component) at [Scuderia Ferrari](racing_team), and [Nigel Mansell](driver) unexpectedly won with it at [Jacarepaguá](circuit).
    [Scott Dixon](driver) of New Zealand has won six [IndyCar Series](championship) titles with [Chip Ganassi Racing](racing_team) ([CGR](racing_team)).
    [Dunlop](manufacturer) and [Jaguar](manufacturer) developed [disc brakes](component) together, proving their worth on the [C-Type](car_model) shared by [Tony Rolt](driver) and [Duncan Hamilton](driver).
    [Joey Dunlop](driver), a publican from Ballymoney, recorded twenty-six wins at the [Isle of Man TT](race) on the [Snaefell Mountain Course](circuit).
    [Lucas di Grassi](driver) won the inaugural [Formula E](championship) round, at which every [chassis](component) came from [Dallara](manufacturer).
    [Derek Gardner](engineer) astonished the paddock with the six-wheeled [P34](car_model), which [Jody Scheckter](driver) drove to victory for [Tyrrell](racing_team) at [Anderstorp](circuit).
    The titanium [halo](component) was credited with saving [Romain Grosjean](driver) of [Haas](racing_team) when he pierced a barrier in the [Bahrain Grand Prix](race).
    [Tazio Nuvolari](driver) beat the state-funded entries of [Auto Union](racing_team) at the 1935 [German Grand Prix](race) in an ageing [P3](car_model) by [Vittorio Jano](engineer).
    [Michael Schumacher](driver) moved from the [World Sportscar Championship](championship) to make his debut for [Jordan](racing_team) at [Spa-Francorchamps](circuit), where his [clutch](component) failed.
