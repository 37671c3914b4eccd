arts_chess:
  types:
    chess_player: "a named person who plays chess competitively"
    non_player: "a named person known for something other than playing"
    opening: "a named way of beginning a game"
    piece: "a kind of chessman"
    tournament: "a named chess event"
    chess_program: "a named computer or program that plays chess"
    organisation: "a named federation, club or company"
    host_city: "a named city or town"
    player_title: "a rank awarded to players"
  sentences: |
    A telephone call from [Henry Kissinger](non_player) helped persuade [Bobby Fischer](chess_player) to face [Boris Spassky](chess_player) in [Reykjavík](host_city) in 1972.
    [Deep Blue](chess_program), built by [IBM](organisation), sacrificed a [knight](piece) against the [Caro-Kann Defence](opening) to defeat [Garry Kasparov](chess_player) in the final game.
    The [International Chess Federation](organisation) ([FIDE](organisation)), founded in [Paris](host_city) in 1924, has organised the [Chess Olympiad](tournament) for most of its history.
    [Judit Polgár](chess_player), educated at home in [Budapest](host_city) by the psychologist [László Polgár](non_player), became a [grandmaster](player_title) at fifteen.
    [Vladimir Kramnik](chess_player) neutralised his opponent in [London](host_city) with the [Berlin Defence](opening), in which the [queens](piece) are exchanged very early.
    A game is drawn if the same position arises three times, provided that one of the players claims it.
    In 2017 [DeepMind](organisation), led by [Demis Hassabis](non_player), reported that [AlphaZero](chess_program) had beaten [Stockfish](chess_program) after a few hours of self-play.
    [Adolf Anderssen](chess_player) began the Immortal Game with the [King's Gambit](opening) and gave up both [rooks](piece), a [bishop](piece) and his [queen](piece).
    [Magnus Carlsen](chess_player) qualified through the [Candidates Tournament](tournament) and became [world champion](player_title) by defeating [Viswanathan Anand](chess_player) in [Chennai](host_city).
    [The Turk](chess_program), a fraudulent automaton made by [Wolfgang von Kempelen](non_player), is said to have beaten both [Napoleon](non_player) and [Benjamin Franklin](non_player).
    [Miguel Najdorf](chess_player), stranded in [Buenos Aires](host_city) by the outbreak of war, gave his name to a line of the [Sicilian Defence](opening).
    The little-known [Harry Pillsbury](chess_player) won [Hastings 1895](tournament) ahead of [Emanuel Lasker](chess_player), relying heavily on the [Queen's Gambit](opening).
    [Alan Turing](non_player) and [David Champernowne](non_player) devised [Turochamp](chess_program) in 1948, although no machine of the time was able to run it.
    [Nona Gaprindashvili](chess_player), who shared first place at the [Lone Pine International](tournament), later sued [Netflix](organisation) over a line of dialogue.
    [Philidor](chess_player), who was also a composer of operas, taught that [pawns](piece) are the soul of the game.
    [Paul Morphy](chess_player) won the [First American Chess Congress](tournament) in [New York](host_city) and retired to [New Orleans](host_city) only two years later.
    [Nigel Short](chess_player), an [International Master](player_title) ([IM](player_title)) at fourteen, helped form the breakaway [Professional Chess Association](organisation) in 1993.
    The [Ruy Lopez](opening), the [Italian Game](opening) and the [Scotch Game](opening) all begin with the same two moves for each side.
    The financier [Rex Sinquefield](non_player) funds the [Saint Louis Chess Club](organisation), where [Fabiano Caruana](chess_player) won seven straight games in the [Sinquefield Cup](tournament).
    [Ken Thompson](non_player) of [Bell Labs](organisation) built [Belle](chess_program), the first machine to be recognised as a [national master](player_title).
    [Mikhail Tal](chess_player) of [Riga](host_city) won the [Soviet Championship](tournament) six times and favoured the sharp [Modern Benoni](opening) in his youth.
    Before clocks were introduced, a stubborn competitor could think for hours over one move in the hope of exhausting his opponent.
    In castling, the [king](piece) moves two squares towards a [rook](piece), which is then placed on the square it has crossed.
    [Anatoly Karpov](chess_player) and [Viktor Korchnoi](chess_player) quarrelled over yoghurt and mirrored glasses at [Baguio](host_city), where [Ferdinand Marcos](non_player) was their host.
    [Hou Yifan](chess_player) became a [Woman Grandmaster](player_title) ([WGM](player_title)) as a child and later studied at Oxford on a Rhodes Scholarship.
    [Leela Chess Zero](chess_program) and [Komodo](chess_program) have both won the [Top Chess Engine Championship](tournament) ([TCEC](tournament)), which is contested online.
    [Aron Nimzowitsch](chess_player), who settled in [Copenhagen](host_city), set out his ideas in My System and pioneered the [Nimzo-Indian Defence](opening).
    [José Raúl Capablanca](chess_player) refuted the prepared [Marshall Attack](opening) at the board in a game played at the [Manhattan Chess Club](organisation).
    [Nathaniel Cooke](non_player) registered the standard pattern of chessmen, which was made by [Jaques](organisation) and endorsed by [Howard Staunton](chess_player).
    The [Tata Steel Tournament](tournament) is held every January at [Wijk aan Zee](host_city), where amateurs share a hall with leading [grandmasters](player_title).
arts_fashion:
  types:
    fashion_designer: "a named person who designs clothes"
    model: "a named person who models clothes"
    celebrity: "a named actor, singer or other public figure"
    brand: "a named fashion house or clothing company"
    garment: "a kind of clothing, shoe or accessory"
    fabric: "a textile or other material for clothes"
    colour: "a word for a colour"
    magazine: "the title of a periodical"
    location: "a named city, street or country"
  sentences: |
    [Hubert de Givenchy](fashion_designer) made the [black](colour) [satin](fabric) [gown](garment) worn by [Audrey Hepburn](celebrity) in the opening scene of Breakfast at Tiffany's.
    [Coco Chanel](fashion_designer) opened a shop in [Deauville](location) in 1913 and adopted [jersey](fabric), which had previously been reserved for men's [underwear](garment).
    [Karl Lagerfeld](fashion_designer) revived [Chanel](brand) by shortening its [tweed](fabric) [jackets](garment) and making [Claudia Schiffer](model) the face of the house.
    [Levi Strauss & Co.](brand) of [San Francisco](location) patented riveted [trousers](garment) in 1873, cutting them from [blue](colour) [denim](fabric) for labourers.
    Collections are shown about six months before they reach the shops, giving buyers time to place their orders.
    [Naomi Campbell](model), [Linda Evangelista](model) and [Cindy Crawford](model) shared a cover of [British Vogue](magazine) that prompted [George Michael](celebrity) to hire them.
    [Mary Quant](fashion_designer) sold [miniskirts](garment) and bright [tights](garment) on the [King's Road](location), a look embodied by the teenage [Twiggy](model).
    [Elsa Schiaparelli](fashion_designer), whose signature shade was [shocking pink](colour), asked [Salvador Dalí](celebrity) to draw a lobster for an [organza](fabric) [dress](garment).
    The editor of [Harper's Bazaar](magazine) named the New Look on seeing the full [skirts](garment) presented by [Christian Dior](fashion_designer) in 1947.
    [Burberry](brand) developed [gabardine](fabric) in [Basingstoke](location) and supplied officers with the [khaki](colour) [trench coat](garment) during the First World War.
    [Rei Kawakubo](fashion_designer), founder of [Comme des Garçons](brand), startled [Paris](location) with [sweaters](garment) deliberately knitted full of holes.
    [Hermès](brand) named a [leather](fabric) [handbag](garment) after [Jane Birkin](celebrity), who had complained to its chairman during a flight to [London](location).
    [Iman](model), who was born in [Somalia](location), inspired a collection by [Yves Saint Laurent](fashion_designer) and later married [David Bowie](celebrity).
    The [silk](fabric) [saris](garment) woven in [Varanasi](location) are traditionally [red](colour) and may take several months to finish on a handloom.
    [Jean Paul Gaultier](fashion_designer) dressed [Madonna](celebrity) in a conical [corset](garment) for the tour that opened in [Japan](location) in 1990.
    [Miuccia Prada](fashion_designer) transformed the family firm, [Prada](brand), with an unadorned [backpack](garment) made of industrial [nylon](fabric).
    Photographs of [Kate Moss](model) in [The Face](magazine) led to a contract with [Calvin Klein](brand) and a vogue for waifish looks.
    [Diane von Furstenberg](fashion_designer) appeared on the cover of [Newsweek](magazine) in 1976, having sold a million of her [wrap dresses](garment).
    [Christian Louboutin](fashion_designer) went to court in [New York](location) to protect the [scarlet](colour) soles of his [shoes](garment) from imitation.
    Sumptuary laws tried to reserve costly materials for the nobility, but their frequent reissue suggests that they were widely ignored.
    The [green](colour) [chiffon](fabric) creation by [Versace](brand) that [Jennifer Lopez](celebrity) wore to the Grammy Awards encouraged Google to develop image search.
    [Vivienne Westwood](fashion_designer) combined [tartan](fabric) with [bondage trousers](garment) and torn [T-shirts](garment), outfitting [Johnny Rotten](celebrity) and the other Sex Pistols.
    [Alek Wek](model), a refugee from [Sudan](location), was chosen for the cover of [Elle](magazine) in 1997, to the delight of [Oprah Winfrey](celebrity).
    [Zara](brand), which opened its first shop in [A Coruña](location), competes with [H&M](brand) and [Uniqlo](brand) by replacing its stock every few weeks.
    [Halston](fashion_designer) began as a milliner and made the [pillbox hat](garment) that [Jacqueline Kennedy](celebrity) wore to her husband's inauguration.
    In [Ghana](location), strips of [kente](fabric) are woven from [cotton](fabric) or [rayon](fabric), with [yellow](colour) standing for wealth and royalty.
    [Alexander McQueen](fashion_designer), trained on [Savile Row](location), ended one show with two robots spraying paint at [Shalom Harlow](model).
    [Women's Wear Daily](magazine) ([WWD](magazine)) chronicled the rise of [Giorgio Armani](fashion_designer), whose unlined [grey](colour) [suits](garment) were popularised by [Richard Gere](celebrity).
    [Issey Miyake](fashion_designer) pleated [polyester](fabric) with heat and also supplied the identical [turtlenecks](garment) favoured by [Steve Jobs](celebrity).
    [Tom Ford](fashion_designer) rescued [Gucci](brand) in 1995, sending [Amber Valletta](model) down a runway in [Milan](location) in low-slung [velvet](fabric).
arts_dance:
  types:
    choreographer: "a named person mentioned as making dances"
    dancer: "a named person mentioned as performing dances"
    composer: "a named writer of music"
    dance_work: "the title of a ballet or other staged piece"
    dance_style: "a kind or tradition of dancing"
    step: "a particular movement or position"
    dance_company: "a named troupe of dancers"
    area: "a named district, city, region or country"
  sentences: |
    [Michel Fokine](choreographer) arranged [The Dying Swan](dance_work) for [Anna Pavlova](dancer), setting a stream of tiny [bourrées](step) to music by [Saint-Saëns](composer).
    [George Balanchine](choreographer), who founded [New York City Ballet](dance_company) ([NYCB](dance_company)) with Lincoln Kirstein, worked closely with [Stravinsky](composer) on [Agon](dance_work).
    The [tango](dance_style) grew out of the [milonga](dance_style) and the [habanera](dance_style) in the port districts of [Buenos Aires](area) and [Montevideo](area).
    [Pierina Legnani](dancer) could turn thirty-two [fouettés](step) without a pause, a feat that [Marius Petipa](choreographer) wrote into [Swan Lake](dance_work).
    [Rudolf Nureyev](dancer) defected from the [Kirov Ballet](dance_company) in [Paris](area) and formed a celebrated partnership with [Margot Fonteyn](dancer).
    Since notation is seldom used, most roles are handed down in the studio by those who have performed them before.
    [Aaron Copland](composer) wrote [Appalachian Spring](dance_work) for [Martha Graham](choreographer), whose approach to [modern dance](dance_style) was built on the [contraction](step).
    [Bharatanatyam](dance_style), once confined to the temples of [Tamil Nadu](area), was carried to foreign stages by [Balasaraswati](dancer) and [Ram Gopal](dancer).
    [Pina Bausch](choreographer) filled the stage with chairs for [Café Müller](dance_work), performed by [Tanztheater Wuppertal](dance_company) to arias by [Purcell](composer).
    At the Savoy Ballroom in [Harlem](area), [Frankie Manning](dancer) added the first [aerials](step) to the [Lindy Hop](dance_style) in about 1935.
    [Misty Copeland](dancer) was promoted to principal at [American Ballet Theatre](dance_company) ([ABT](dance_company)) three years after her success in [The Firebird](dance_work).
    [Merce Cunningham](choreographer) and [John Cage](composer) prepared movement and sound separately, sometimes tossing coins to determine the order of sections.
    [Carmen Amaya](dancer), born in [Barcelona](area), performed [flamenco](dance_style) in trousers and with a speed of [zapateado](step) previously expected only of men.
    A daily class in [ballet](dance_style) begins with [pliés](step) and [tendus](step) at the barre and ends with [pirouettes](step) and [grands jetés](step).
    [Alvin Ailey](choreographer) drew on his childhood in [Texas](area) for [Revelations](dance_work) and later made the solo [Cry](dance_work) for [Judith Jamison](dancer).
    [Tatsumi Hijikata](choreographer) originated [butoh](dance_style) in [Tokyo](area) with [Kinjiki](dance_work), a scandalous piece named after a novel by Yukio Mishima.
    [Galina Ulanova](dancer) conquered [London](area) when the [Bolshoi Ballet](dance_company) brought [Romeo and Juliet](dance_work), with its score by [Prokofiev](composer), in 1956.
    [Breaking](dance_style) emerged in the [Bronx](area), where [Crazy Legs](dancer) of the [Rock Steady Crew](dance_company) popularised the [windmill](step) and the [backspin](step).
    [Marie Taglioni](dancer) rose on her toes in [La Sylphide](dance_work), which [August Bournonville](choreographer) remade for the [Royal Danish Ballet](dance_company).
    The [Ballets Russes](dance_company) commissioned [Ravel](composer), [Debussy](composer) and [Satie](composer), and hired Picasso to design the costumes for [Parade](dance_work).
    Sprung wooden floors absorb the shock of landing and have greatly reduced injuries to the knees and ankles.
    [Bill Robinson](dancer) and the [Nicholas Brothers](dance_company) took [tap](dance_style) from vaudeville to the screen, the latter famous for landing in the [splits](step).
    [Carlos Acosta](dancer), the son of a lorry driver from [Havana](area), spent seventeen years with the [Royal Ballet](dance_company).
    [Jerome Robbins](choreographer) and [Leonard Bernstein](composer) first collaborated on [Fancy Free](dance_work), in which one of three sailors shows off a [danzón](dance_style).
    Missionaries discouraged the [hula](dance_style) in [Hawaii](area), but it returned to favour at the court of King Kalākaua.
    [Jiří Kylián](choreographer) led [Nederlands Dans Theater](dance_company) ([NDT](dance_company)) for over two decades, making [Petite Mort](dance_work) to slow movements by [Mozart](composer).
    In the second act of [Giselle](dance_work), written by [Adolphe Adam](composer) for [Carlotta Grisi](dancer), rows of ghosts cross the stage in [arabesque](step).
    [Akram Khan](choreographer), who was trained in [kathak](dance_style), explored his father's roots in [Bangladesh](area) in the solo [Desh](dance_work).
    The [mazurka](dance_style) and the [csárdás](dance_style) both appear in [Coppélia](dance_work), for which [Léo Delibes](composer) borrowed rhythms from Central European folk music.
    [Ohad Naharin](choreographer) developed [Gaga](dance_style) while directing [Batsheva](dance_company) in [Tel Aviv](area), where he had the studio mirrors covered.
arts_journalism:
  types:
    journalist: "a named reporter, editor or news photographer"
    proprietor: "a named owner of news outlets"
    public_figure: "any other named person, such as a politician"
    newspaper: "a named daily or weekly paper"
    periodical: "the title of a magazine"
    news_agency: "a named wire service or picture agency"
    article_kind: "a type of journalistic piece"
    news_event: "a named scandal, war or disaster"
    prize: "a named award or honour"
    country: "a named nation or sovereign state"
  sentences: |
    [Bob Woodward](journalist) and [Carl Bernstein](journalist) pursued [Watergate](news_event) for [The Washington Post](newspaper), backed by [Katharine Graham](proprietor) against pressure from [Richard Nixon](public_figure).
    [Nick Ut](journalist) of the [Associated Press](news_agency) ([AP](news_agency)) was awarded a [Pulitzer Prize](prize) for his coverage of the [Vietnam War](news_event).
    [L'Aurore](newspaper) gave its front page to an [open letter](article_kind) addressed to [Félix Faure](public_figure), reigniting the [Dreyfus affair](news_event) in [France](country).
    [Rupert Murdoch](proprietor) closed the [News of the World](newspaper) in 2011 following revelations by [Nick Davies](journalist) in [The Guardian](newspaper).
    The most important facts are placed first, so that a story can be cut from the bottom without losing its sense.
    [The New Yorker](periodical) devoted a whole issue to a [report](article_kind) by [John Hersey](journalist) on six survivors of the bombing in [Japan](country).
    [Ida Tarbell](journalist) damaged the reputation of [John D. Rockefeller](public_figure) with a nineteen-part [exposé](article_kind) printed in [McClure's](periodical).
    [Reuters](news_agency), [Havas](news_agency) and [Wolff](news_agency) divided the world among themselves in a cartel that lasted into the twentieth century.
    [William Randolph Hearst](proprietor) and [Joseph Pulitzer](proprietor) competed for readers with lurid stories from [Cuba](country) before the [Spanish-American War](news_event).
    [Maria Ressa](journalist) of the [Philippines](country) shared the [Nobel Peace Prize](prize) with [Dmitry Muratov](journalist), the editor of [Novaya Gazeta](newspaper).
    [Oriana Fallaci](journalist) removed her chador during an [interview](article_kind) with [Ayatollah Khomeini](public_figure), which appeared in the [Corriere della Sera](newspaper).
    The [dispatches](article_kind) that [William Howard Russell](journalist) sent to [The Times](newspaper) from the [Crimean War](news_event) helped to topple [Lord Aberdeen](public_figure).
    [Henry Luce](proprietor) launched [Time](periodical), [Fortune](periodical) and [Life](periodical), the last of which made the [photo essay](article_kind) familiar to millions.
    [Robert Capa](journalist), who made his name in the [Spanish Civil War](news_event), founded [Magnum](news_agency) with [Henri Cartier-Bresson](journalist) in 1947.
    A raid on [Der Spiegel](periodical) and the arrest of [Rudolf Augstein](journalist) cost [Franz Josef Strauss](public_figure) his ministry in [West Germany](country).
    [Gay Talese](journalist) wrote his [profile](article_kind) of [Frank Sinatra](public_figure) for [Esquire](periodical) without ever being allowed to question the singer.
    [TASS](news_agency) acknowledged the [Chernobyl disaster](news_event) in a brief [bulletin](article_kind) only after radiation had been detected in [Sweden](country).
    [Alfred Nobel](public_figure) is said, on slender evidence, to have rewritten his will after reading his own premature [obituary](article_kind).
    [Lord Beaverbrook](proprietor), a native of [Canada](country), used the [Daily Express](newspaper) to campaign against [Stanley Baldwin](public_figure) over imperial trade.
    [Ronan Farrow](journalist) received a [George Polk Award](prize) for his [investigation](article_kind) of [Harvey Weinstein](public_figure), which NBC had declined to broadcast.
    Classified advertising once paid for much local reporting, and its migration to the internet closed many small titles.
    The [Panama Papers](news_event) began with a leak to [Bastian Obermayer](journalist) of the [Süddeutsche Zeitung](newspaper) and unseated the prime minister of [Iceland](country).
    When censorship was imposed in [India](country), [Ramnath Goenka](proprietor) let [The Indian Express](newspaper) print a blank space in place of its [editorial](article_kind).
    [Ryszard Kapuściński](journalist), for years the [Polish Press Agency](news_agency)'s only correspondent in Africa, later won the [Prince of Asturias Award](prize).
    [Clare Hollingworth](journalist) had worked for [The Daily Telegraph](newspaper) for less than a week when she saw tanks massing to invade [Poland](country).
    [Henry Nxumalo](journalist) had himself jailed in order to describe prison conditions in [South Africa](country) for [Drum](periodical), owned by [Jim Bailey](proprietor).
    [Agence France-Presse](news_agency) ([AFP](news_agency)) distributed the picture by [Hocine Zaourar](journalist) from [Algeria](country) that was named [World Press Photo of the Year](prize).
    [Axel Springer](proprietor) modelled [Bild](newspaper) on the [Daily Mirror](newspaper), and students blamed its [headlines](article_kind) for the shooting of [Rudi Dutschke](public_figure).
    [The Economist](periodical), once edited by [Walter Bagehot](journalist), leaves its [leaders](article_kind) and [book reviews](article_kind) unsigned and gives pseudonyms to its [columns](article_kind).
    [Edward R. Murrow](journalist), famous for broadcasts during the [Blitz](news_event), won several [Peabody Awards](prize) and openly challenged [Joseph McCarthy](public_figure).
arts_archaeology:
  types:
    archaeologist: "a named excavator or scholar of ancient remains"
    historical_person: "a named individual who is not an archaeologist"
    site: "a named place where remains have been excavated"
    artefact: "an individually named ancient object"
    culture: "a named ancient civilisation or material culture"
    period: "a named age of the past"
    method: "a technique of survey, dating or analysis"
    material: "a substance of which finds are made"
    museum: "a named institution that displays finds"
    modern_country: "a state that exists today"
  sentences: |
    Funded by [Lord Carnarvon](historical_person), [Howard Carter](archaeologist) found the tomb of [Tutankhamun](historical_person) in the [Valley of the Kings](site) in November 1922.
    The [Rosetta Stone](artefact), a slab of [granodiorite](material) inscribed for [Ptolemy V](historical_person), has been in the [British Museum](museum) since 1802.
    [Klaus Schmidt](archaeologist) showed that the [limestone](material) pillars of [Göbekli Tepe](site) in [Turkey](modern_country) were raised at the start of the [Neolithic](period).
    [Arthur Evans](archaeologist), keeper of the [Ashmolean](museum), gave the name [Minoan](culture) to the [Bronze Age](period) society that he uncovered at [Knossos](site).
    Surveys using [lidar](method) have revealed thousands of [Maya](culture) structures beneath the forest around [Tikal](site) in northern [Guatemala](modern_country).
    Digging destroys the very layers it examines, so every deposit must be drawn, photographed and described before it is removed.
    [Radiocarbon dating](method), developed by the chemist [Willard Libby](historical_person), was later calibrated against [dendrochronology](method) with the help of bristlecone pines.
    The [Nebra sky disc](artefact), made of [bronze](material) inlaid with [gold](material), was looted in [Germany](modern_country) and is attributed to the [Únětice culture](culture).
    [Kathleen Kenyon](archaeologist) applied the strict [stratigraphy](method) she had learned from [Mortimer Wheeler](archaeologist) to the mound of [Jericho](site).
    Farmers digging a well in [China](modern_country) struck the [Terracotta Army](artefact), some eight thousand [clay](material) soldiers buried for [Qin Shi Huang](historical_person).
    The [Dancing Girl](artefact) from [Mohenjo-daro](site), a product of the [Indus Valley Civilisation](culture), is displayed at the [National Museum](museum) in New Delhi.
    [Edith Pretty](historical_person) hired [Basil Brown](archaeologist) to open the mounds at [Sutton Hoo](site), where he traced an [Anglo-Saxon](culture) ship by its [iron](material) rivets.
    [Mary Leakey](archaeologist) classified the [Oldowan](culture) tools of [basalt](material) and [quartzite](material) recovered from [Olduvai Gorge](site) in [Tanzania](modern_country).
    [Ludwig Borchardt](archaeologist) removed the [Bust of Nefertiti](artefact) from [Amarna](site), and [Egypt](modern_country) has repeatedly asked the [Neues Museum](museum) to return it.
    [Giuseppe Fiorelli](archaeologist) poured [plaster](material) into hollows at [Pompeii](site), recovering the shapes of people killed by the eruption of Vesuvius.
    [DNA analysis](method) confirmed that a skeleton found by [Richard Buckley](archaeologist) and his team under a car park was that of [Richard III](historical_person).
    Carved from [mammoth ivory](material) in the [Upper Palaeolithic](period), the [Lion-man](artefact) of [Hohlenstein-Stadel](site) is assigned to the [Aurignacian](culture).
    [Gertrude Caton Thompson](archaeologist) concluded in 1929 that [Great Zimbabwe](site) had been built by Africans during the [Middle Ages](period).
    [Ground-penetrating radar](method) ([GPR](method)) and [magnetometry](method) have detected many unknown monuments in the fields surrounding [Stonehenge](site) and [Durrington Walls](site).
    [Walter Alva](archaeologist) reached the [Moche](culture) tombs of [Sipán](site) in [Peru](modern_country) just ahead of looters, finding ornaments of [silver](material) and [turquoise](material).
    Waterlogged ground excludes oxygen and can preserve for millennia things that would elsewhere rot within a few seasons.
    Sponge divers raised the [Antikythera mechanism](artefact), a [Hellenistic](period) calculator whose gears have since been read by [X-ray tomography](method).
    [Leonard Woolley](archaeologist) unearthed the [Standard of Ur](artefact), inlaid with [shell](material) and [lapis lazuli](material), while working for the [Penn Museum](museum) in [Iraq](modern_country).
    [Agatha Christie](historical_person) cleaned finds with her face cream at [Nimrud](site), the [Assyrian](culture) capital excavated by her husband, [Max Mallowan](archaeologist).
    The salt mines of [Hallstatt](site) in [Austria](modern_country) have yielded [leather](material) and [wool](material) from the early [Iron Age](period).
    [Anne Stine Ingstad](archaeologist) proved that the [Norse](culture) had reached [Canada](modern_country) by excavating [turf](material) houses at [L'Anse aux Meadows](site).
    [Heinrich Schliemann](archaeologist) smuggled [Priam's Treasure](artefact) out of [Troy](site), and it resurfaced in 1993 at the [Pushkin Museum](museum).
    [Thermoluminescence](method) has been used to date the [terracotta](material) heads of the [Nok culture](culture), first studied in [Nigeria](modern_country) by [Bernard Fagg](archaeologist).
    [Matthew Stirling](archaeologist) uncovered colossal [Olmec](culture) heads and caches of [jade](material) at [La Venta](site) on expeditions backed by National Geographic.
    [Grahame Clark](archaeologist) combined excavation with [pollen analysis](method) at [Star Carr](site), a [Mesolithic](period) camp known for headdresses of [antler](material).
