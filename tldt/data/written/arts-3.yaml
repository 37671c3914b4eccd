arts_video_games:
  types:
    game: "the title of a video game"
    developer: "a named studio or company that makes games"
    designer: "a named person who designs or programs games"
    platform: "a named console or computer"
    game_genre: "a category of game by its play"
    game_character: "a named figure within a game"
    engine: "named software on which games are built"
    geographic_name: "a real city or country"
    release_year: "the year in which a game or machine came out"
  sentences: |
    [Shigeru Miyamoto](designer) created [Donkey Kong](game) for [Nintendo](developer) in [1981](release_year), introducing the carpenter who was later named [Mario](game_character).
    [Alexey Pajitnov](designer) wrote the [puzzle game](game_genre) [Tetris](game) on an [Electronika 60](platform) while employed at a computing centre in [Moscow](geographic_name).
    [Valve](developer) built [Half-Life 2](game) ([2004](release_year)) on [Source](engine), whose physics let [Gordon Freeman](game_character) hurl furniture at his enemies.
    With [Doom](game), [John Carmack](designer) and [John Romero](designer) of [id Software](developer) popularised the [first-person shooter](game_genre) ([FPS](game_genre)).
    Limited memory forced early programmers to reuse the same few images, changing only their colours to suggest new enemies.
    [Sega](developer) promoted the [Mega Drive](platform), sold as the [Genesis](platform) in the [United States](geographic_name), with a blue hedgehog called [Sonic](game_character).
    [CD Projekt Red](developer), based in [Warsaw](geographic_name), used its own [REDengine](engine) to adapt the stories of Andrzej Sapkowski about [Geralt](game_character).
    [Hollow Knight](game), a [Metroidvania](game_genre) made in [Adelaide](geographic_name) by [Team Cherry](developer), runs on [Unity](engine) and appeared in [2017](release_year).
    [Hideo Kojima](designer), who joined [Konami](developer) in 1986, turned the weaknesses of the [MSX2](platform) into the premise of a [stealth game](game_genre).
    The death of [Aerith](game_character) at the hands of [Sephiroth](game_character) is the best-remembered scene of [Final Fantasy VII](game) on the [PlayStation](platform).
    [Roberta Williams](designer) designed [King's Quest](game), an [adventure game](game_genre) that [Sierra](developer) released in [1984](release_year) to show off the [IBM PCjr](platform).
    [Epic Games](developer) licenses the [Unreal Engine](engine), which powers its own [Fortnite](game) and supplied virtual scenery for The Mandalorian.
    As Cambridge undergraduates, [David Braben](designer) and [Ian Bell](designer) fitted eight galaxies into the [BBC Micro](platform) for [Elite](game).
    Unsold cartridges for the [Atari 2600](platform) were buried in 1983 near [Alamogordo](geographic_name), among them copies of [Centipede](game) and [Defender](game).
    [Lara Croft](game_character) was devised by [Toby Gard](designer) at [Core Design](developer) in [Derby](geographic_name) and first appeared in [1996](release_year).
    [StarCraft](game), a [real-time strategy](game_genre) title from [Blizzard](developer), became a televised professional sport in [South Korea](geographic_name) within a few years.
    [Ron Gilbert](designer) wrote [SCUMM](engine) for [Maniac Mansion](game) and reused it for the misadventures of the would-be pirate [Guybrush Threepwood](game_character).
    The [Nintendo Entertainment System](platform) ([NES](platform)) was the first home of [Samus Aran](game_character) and [Mega Man](game_character) for most Western players.
    [Markus Persson](designer) founded [Mojang](developer) in [Stockholm](geographic_name) on the proceeds of [Minecraft](game), a [sandbox game](game_genre) formally released in [2011](release_year).
    [Hidetaka Miyazaki](designer) of [FromSoftware](developer) worked with the novelist George R. R. Martin on the [role-playing game](game_genre) [Elden Ring](game).
    When the servers of an online world are switched off, the copies that players have bought often become unusable.
    [Bungie](developer) had shown [Halo](game) on the [Macintosh](platform) before [Master Chief](game_character) became the emblem of the [Xbox](platform) in [2001](release_year).
    [Toru Iwatani](designer) gave the four ghosts of [Pac-Man](game), [Blinky](game_character), [Pinky](game_character), [Inky](game_character) and [Clyde](game_character), distinct patterns of pursuit.
    Working in [GameMaker](engine), [Toby Fox](designer) completed nearly all of [Undertale](game) alone, financing it through a campaign on Kickstarter.
    [Capcom](developer) of [Osaka](geographic_name) revived the arcades with [Street Fighter II](game), the [fighting game](game_genre) that introduced [Chun-Li](game_character).
    [Satoshi Tajiri](designer) drew on a childhood of collecting insects for [Pokémon Red](game), which exploited the link cable of the [Game Boy](platform).
    [Frostbite](engine), developed in [Sweden](geographic_name) by [DICE](developer), allowed whole walls to be demolished in [Battlefield: Bad Company](game) ([2008](release_year)).
    [Will Wright](designer) began [SimCity](game) on the [Commodore 64](platform), but publishers doubted that a [simulation](game_genre) without an ending could sell.
    [Naughty Dog](developer) followed [Joel](game_character) and [Ellie](game_character) westward from a ruined [Boston](geographic_name) in a [2013](release_year) title for the [PlayStation 3](platform).
    [Jordan Mechner](designer) traced film of his brother to animate [Prince of Persia](game), a [platformer](game_genre) written for the [Apple II](platform).
arts_mythology:
  types:
    deity: "a named god or goddess"
    legendary_hero: "a named mortal of myth or legend"
    monster: "an individually named beast, giant or demon"
    creature_kind: "a class of imaginary being, such as dragon"
    mythical_object: "a named weapon, vessel or treasure of legend"
    mythical_realm: "a named place that exists only in myth"
    source_text: "a named work that records myths"
    author: "a real writer or scholar"
    actual_location: "a place that can be found on a map"
  sentences: |
    According to [Snorri Sturluson](author), [dwarfs](creature_kind) forged [Mjölnir](mythical_object) for [Thor](deity), who used it to defend [Asgard](mythical_realm) against the [giants](creature_kind).
    [Theseus](legendary_hero) sailed to [Crete](actual_location) and killed the [Minotaur](monster), escaping with a thread supplied by the king's daughter [Ariadne](legendary_hero).
    In the [Kojiki](source_text), [Susanoo](deity) finds the sword [Kusanagi](mythical_object) in the tail of [Yamata no Orochi](monster) and presents it to [Amaterasu](deity).
    [Gilgamesh](legendary_hero), king of [Uruk](actual_location), and his companion [Enkidu](legendary_hero) slay [Humbaba](monster) and afterwards insult the goddess [Ishtar](deity).
    Stories of a great flood are told on several continents, though it is disputed whether any of them share an origin.
    The [Ramayana](source_text), attributed to [Valmiki](author), tells how [Hanuman](deity) leapt the ocean to reach the fortress of [Ravana](monster), lord of the [rakshasas](creature_kind).
    [Geoffrey of Monmouth](author) has [Arthur](legendary_hero) conceived at [Tintagel](actual_location) and carried, after his last battle, to the isle of [Avalon](mythical_realm).
    Each night [Ra](deity) travels through the [Duat](mythical_realm), where the serpent [Apep](monster) attacks his boat, as described in the [Amduat](source_text).
    [Elias Lönnrot](author) compiled the [Kalevala](source_text) from songs gathered in [Karelia](actual_location), centring it on [Väinämöinen](legendary_hero) and the theft of the [Sampo](mythical_object).
    The [Popol Vuh](source_text), preserved in [Guatemala](actual_location), follows the twins [Hunahpu](legendary_hero) and [Xbalanque](legendary_hero) down into [Xibalba](mythical_realm).
    [Jason](legendary_hero) took the [Golden Fleece](mythical_object) from a sleepless [dragon](creature_kind) in [Colchis](actual_location), a voyage narrated by [Apollonius of Rhodes](author).
    [Valkyries](creature_kind) bring the slain to [Valhalla](mythical_realm), where they feast until the day when [Fenrir](monster) breaks loose and swallows [Odin](deity).
    [Hesiod](author) relates in the [Theogony](source_text) that [Zeus](deity) overcame [Typhon](monster) with thunderbolts and cast him into [Tartarus](mythical_realm).
    Armed with the barbed spear [Gáe Bulg](mythical_object), [Cú Chulainn](legendary_hero) defends [Ulster](actual_location) single-handed in the [Táin Bó Cúailnge](source_text).
    Among the Yoruba of [Nigeria](actual_location), [Shango](deity) governs thunder, [Ogun](deity) presides over iron and [Eshu](deity) carries messages between worlds.
    [Bellerophon](legendary_hero), riding the winged horse [Pegasus](monster) with a bridle given by [Athena](deity), destroyed the [Chimera](monster) in [Lycia](actual_location).
    [Ferdowsi](author) devotes much of the [Shahnameh](source_text) to [Rostam](legendary_hero), whose seven labours set him against a [witch](creature_kind) and numerous [demons](creature_kind).
    [Huitzilopochtli](deity) is said to have led his people from [Aztlan](mythical_realm) to an island in [Lake Texcoco](actual_location), where an eagle perched.
    [Centaurs](creature_kind), [satyrs](creature_kind) and [nymphs](creature_kind) crowd the [Metamorphoses](source_text), which [Ovid](author) was finishing when Augustus banished him to [Tomis](actual_location).
    [Chrétien de Troyes](author) left unfinished the romance in which [Perceval](legendary_hero) sees the [Grail](mythical_object) and fails to ask whom it serves.
    A trickster typically breaks rules out of greed or boredom, yet his mischief often leaves humanity with some lasting benefit.
    [Sigurd](legendary_hero) stabs [Fafnir](monster) from below with the reforged blade [Gram](mythical_object), an episode of the [Völsunga saga](source_text) adapted by Wagner.
    In the [Enuma Elish](source_text), [Marduk](deity) splits the body of [Tiamat](deity) and takes the [Tablet of Destinies](mythical_object) from her consort.
    The folklore of [Japan](actual_location), popularised abroad by [Lafcadio Hearn](author), abounds in [kappa](creature_kind), [tengu](creature_kind) and shape-shifting [kitsune](creature_kind).
    [Oisín](legendary_hero) spent three hundred years in [Tír na nÓg](mythical_realm), only to wither the moment his foot touched the soil of [Ireland](actual_location).
    [Plato](author) is the sole early source for [Atlantis](mythical_realm), an island that the [Critias](source_text) assigns to [Poseidon](deity) and his sons.
    [Isis](deity) searched the marshes of the [Nile](actual_location) for the scattered limbs of [Osiris](deity), in the version recorded by [Plutarch](author).
    As his final labour, [Heracles](legendary_hero) dragged [Cerberus](monster) up to the daylight, having first obtained the permission of [Persephone](deity).
    The chariot of [Indra](deity) carries [Arjuna](legendary_hero), owner of the bow [Gandiva](mythical_object), to [Svarga](mythical_realm), where [apsaras](creature_kind) dance for him.
    [Baba Yaga](monster), who lives in a hut on chicken legs, sets impossible tasks for [Vasilisa](legendary_hero) in tales collected by [Alexander Afanasyev](author).
arts_religion:
  types:
    religion: "a faith or one of its branches"
    religious_figure: "a named founder, saint, cleric or teacher"
    ruler: "a named secular monarch or head of government"
    scripture: "a named sacred text"
    holy_day: "a named religious festival or season"
    place_of_worship: "a named temple, church, mosque or monastery"
    religious_order: "a named community of monks, nuns or mystics"
    ritual: "a kind of rite or devotional practice"
    locality: "a named town, region or country"
  sentences: |
    [Guru Arjan](religious_figure) installed the [Adi Granth](scripture) in the [Golden Temple](place_of_worship) at [Amritsar](locality), the spiritual centre of [Sikhism](religion), in 1604.
    During [Ramadan](holy_day), which commemorates the revelation of the [Quran](scripture) to [Muhammad](religious_figure), [fasting](ritual) lasts from dawn until sunset.
    [Ashoka](ruler) embraced [Buddhism](religion) after conquering [Kalinga](locality) and is said to have sent the monk [Mahinda](religious_figure) to [Sri Lanka](locality).
    The [Society of Jesus](religious_order), founded by [Ignatius of Loyola](religious_figure), sent [Francis Xavier](religious_figure) to [Goa](locality) at the request of [John III](ruler).
    Many calendars of worship follow the moon, so that their feasts drift through the seasons unless an extra month is inserted.
    [Hanukkah](holy_day) recalls the rededication of the [Second Temple](place_of_worship) in [Jerusalem](locality) after its desecration by [Antiochus IV](ruler).
    Sheltered by [Frederick the Wise](ruler), [Martin Luther](religious_figure) translated the [New Testament](scripture) at the Wartburg in about eleven weeks.
    The [Mevlevi](religious_order), who trace their origin to [Rumi](religious_figure) in [Konya](locality), practise a whirling ceremony known as [sema](ritual).
    [Zoroastrianism](religion) preserves hymns ascribed to [Zarathustra](religious_figure) within the [Avesta](scripture), and its followers still tend a sacred fire at [Yazd](locality).
    [Anglicanism](religion) recognises two principal sacraments, [baptism](ritual) and the [Eucharist](ritual), and regards [Canterbury Cathedral](place_of_worship) as its mother church.
    [Dōgen](religious_figure) returned from [China](locality) to teach [Zen](religion) and established [Eihei-ji](place_of_worship), where seated [meditation](ritual) remains the core of training.
    At [Diwali](holy_day), households perform [puja](ritual) for the goddess Lakshmi, while [Jainism](religion) marks the same night as the liberation of [Mahavira](religious_figure).
    [Bernard of Clairvaux](religious_figure) oversaw the rapid growth of the [Cistercians](religious_order), who criticised the splendour of [Cluny Abbey](place_of_worship) in [Burgundy](locality).
    [Joseph Smith](religious_figure) published the [Book of Mormon](scripture) in 1830, and [Brigham Young](religious_figure) later led his followers to [Utah](locality).
    [Vladimir the Great](ruler) adopted [Christianity](religion) in 988, reportedly after his envoys had been overwhelmed by the [liturgy](ritual) in [Hagia Sophia](place_of_worship).
    [Mansa Musa](ruler) made the [hajj](ritual) to [Mecca](locality) in 1324 and on his return endowed the [Djinguereber Mosque](place_of_worship) in [Timbuktu](locality).
    [Judaism](religion) reads the [Torah](scripture) in an annual cycle and adds the [Book of Esther](scripture) at [Purim](holy_day).
    [Innocent III](religious_figure) gave oral approval to the [Franciscans](religious_order), while the [Dominicans](religious_order) were confirmed by his successor, [Honorius III](religious_figure).
    In [Lalibela](locality), crowds dressed in white gather at the rock-cut [Church of Saint George](place_of_worship) for [Timkat](holy_day) and [Christmas](holy_day).
    [Adi Shankara](religious_figure) wrote commentaries on the [Upanishads](scripture) and the [Bhagavad Gita](scripture) that shaped much of later [Hinduism](religion).
    A hermit withdraws from society altogether, whereas most monks live under a common rule and eat at a common table.
    [Bahá'u'lláh](religious_figure), founder of the [Bahá'í Faith](religion), composed the [Kitáb-i-Aqdas](scripture) while confined at [Acre](locality) by order of [Abdülaziz](ruler).
    [Mother Teresa](religious_figure) left the [Sisters of Loreto](religious_order) to start the [Missionaries of Charity](religious_order) in [Calcutta](locality), later receiving the Nobel Peace Prize.
    In [Shia Islam](religion), [Ashura](holy_day) is a day of mourning for [Husayn](religious_figure), and millions make a [pilgrimage](ritual) to [Karbala](locality).
    [Songtsen Gampo](ruler) built the [Jokhang](place_of_worship) in [Lhasa](locality), before which the devout still perform [prostrations](ritual) throughout the day.
    The Council of Nicaea, summoned by [Constantine](ruler), condemned the teaching of [Arius](religious_figure) and sought a common date for [Easter](holy_day).
    [Taoism](religion) honours [Laozi](religious_figure) as the author of the [Tao Te Ching](scripture), and its national association occupies the [White Cloud Temple](place_of_worship).
    [Rastafari](religion) arose in [Jamaica](locality) among preachers such as [Leonard Howell](religious_figure), who saw prophecy fulfilled in the crowning of [Haile Selassie](ruler).
    The [Benedictines](religious_order) of [Monte Cassino](place_of_worship) recited all the [Psalms](scripture) each week and ate only one daily meal during [Lent](holy_day).
    Visitors to a [Shinto](religion) sanctuary such as [Fushimi Inari](place_of_worship) in [Kyoto](locality) carry out [ablutions](ritual) before offering a [prayer](ritual).
arts_philosophy:
  types:
    philosopher: "a named thinker known for philosophy"
    person: "a named individual not known as a philosopher"
    treatise: "the title of a philosophical book or essay"
    school_of_thought: "a named doctrine or philosophical tradition"
    concept: "a technical idea, principle or thought experiment"
    branch: "a field of philosophy, such as ethics"
    university: "a named institution of higher learning"
    place_name: "a named city or country"
  sentences: |
    [Immanuel Kant](philosopher), who taught at the [University of Königsberg](university), formulated the [categorical imperative](concept) in the [Groundwork of the Metaphysics of Morals](treatise).
    Before tutoring [Alexander the Great](person), [Aristotle](philosopher) spent twenty years in [Athens](place_name), where he later lectured on [logic](branch), [ethics](branch) and [metaphysics](branch).
    [John Rawls](philosopher) of [Harvard](university) revived [political philosophy](branch) with [A Theory of Justice](treatise) and its [veil of ignorance](concept).
    [Stoicism](school_of_thought), founded by [Zeno of Citium](philosopher), later attracted [Seneca](philosopher), who was forced to kill himself by [Nero](person).
    An argument can be perfectly valid and still reach a false conclusion if one of its premises happens to be untrue.
    [Descartes](philosopher), author of the [Discourse on the Method](treatise), died in [Stockholm](place_name) while giving early morning lessons to [Queen Christina](person).
    [The Second Sex](treatise) applied [existentialism](school_of_thought) to the condition of women, and [Simone de Beauvoir](philosopher) saw it placed on the Vatican's index.
    [Jeremy Bentham](philosopher), the founder of [utilitarianism](school_of_thought), asked that his body be preserved, and it now sits in [University College London](university) ([UCL](university)).
    [Nagarjuna](philosopher) made [emptiness](concept) the central idea of [Madhyamaka](school_of_thought), which spread from [India](place_name) through the teachers of [Nalanda](university).
    [Wittgenstein](philosopher) abandoned the [picture theory](concept) of the [Tractatus](treatise) partly because of conversations with the economist [Piero Sraffa](person).
    [Hannah Arendt](philosopher) coined the phrase [banality of evil](concept) when reporting on the trial of [Adolf Eichmann](person) for The New Yorker.
    [Averroes](philosopher) of [Córdoba](place_name) answered [al-Ghazali](philosopher) in [The Incoherence of the Incoherence](treatise), a defence of [Aristotelianism](school_of_thought).
    A three-page paper by [Edmund Gettier](philosopher), then at [Wayne State University](university), unsettled [epistemology](branch) by attacking [justified true belief](concept).
    [Mencius](philosopher) held that human nature is good, a view disputed within [Confucianism](school_of_thought) by [Xunzi](philosopher), the teacher of [Han Fei](philosopher).
    [Nietzsche](philosopher) resigned from the [University of Basel](university), broke with [Richard Wagner](person) and announced the [eternal recurrence](concept) in [The Gay Science](treatise).
    [Pragmatism](school_of_thought) originated with [Charles Sanders Peirce](philosopher) and [William James](philosopher), the elder brother of the novelist [Henry James](person).
    Written in [Paris](place_name) during the civil war, [Leviathan](treatise) derives government from a [social contract](concept) that ends the [state of nature](concept).
    [Philippa Foot](philosopher), a fellow of [Somerville College](university), introduced the [trolley problem](concept) in an article on abortion published in 1967.
    [Spinoza](philosopher) declined a chair at [Heidelberg University](university) and ground lenses in [The Hague](place_name), where [Leibniz](philosopher) visited him in 1676.
    The [problem of induction](concept), posed by [David Hume](philosopher) in [A Treatise of Human Nature](treatise), still troubles [empiricism](school_of_thought) and the [philosophy of science](branch).
    Several ancient thinkers wrote nothing at all, and their opinions are known only from the reports of pupils and opponents.
    Imprisoned at [Pavia](place_name) by [Theodoric](person), [Boethius](philosopher) composed [The Consolation of Philosophy](treatise), which [Chaucer](person) later put into English.
    [John Searle](philosopher) devised the [Chinese room](concept) to refute [functionalism](school_of_thought), provoking decades of debate in the [philosophy of mind](branch).
    [Edmund Husserl](philosopher) developed [phenomenology](school_of_thought) at the [University of Freiburg](university), where he was succeeded by the author of [Being and Time](treatise).
    [Kwasi Wiredu](philosopher), who was born in [Kumasi](place_name) and taught at the [University of Ghana](university), called for [conceptual decolonisation](concept).
    [Kierkegaard](philosopher) ended his engagement to [Regine Olsen](person) two years before publishing [Fear and Trembling](treatise) under a pseudonym in [Copenhagen](place_name).
    After seeing boxes exhibited by [Andy Warhol](person), [Arthur Danto](philosopher) of [Columbia University](university) turned his attention to [aesthetics](branch).
    [William of Ockham](philosopher), an advocate of [nominalism](school_of_thought), fled [Avignon](place_name) and lived under the protection of [Louis of Bavaria](person).
    [Logical positivism](school_of_thought) and its [verification principle](concept) reached [Britain](place_name) through [Language, Truth and Logic](treatise), written by [A. J. Ayer](philosopher) in his twenties.
    [Machiavelli](philosopher) dedicated [The Prince](treatise) to [Lorenzo de' Medici](person) and held up [Cesare Borgia](person) as a model of [virtù](concept).
arts_linguistics:
  types:
    language: "a named individual language or dialect"
    language_family: "a named group of related languages"
    writing_system: "a named script or alphabet"
    linguist: "a named scholar of language"
    grammatical_feature: "a category or pattern of grammar"
    speech_sound: "a class of consonant, vowel or pitch"
    region: "a named country, island or area"
    institution: "a named academy, university or other organisation"
    publication: "the title of a book or dictionary"
  sentences: |
    Addressing the [Asiatic Society](institution) in 1786, [William Jones](linguist) argued that [Sanskrit](language), [Greek](language) and [Latin](language) had a common source.
    [Xhosa](language) and [Zulu](language), both [Bantu](language_family) tongues of [South Africa](region), acquired their [clicks](speech_sound) through contact with earlier inhabitants.
    King Sejong promulgated [Hangul](writing_system) in 1446 so that ordinary speakers of [Korean](language) could write without mastering [Chinese characters](writing_system).
    [Noam Chomsky](linguist) had recently joined the [Massachusetts Institute of Technology](institution) ([MIT](institution)) when [Syntactic Structures](publication) appeared in 1957.
    [Basque](language), spoken on both sides of the [Pyrenees](region), has an [ergative case](grammatical_feature) and no demonstrable relatives.
    Children acquire the basic patterns of their mother tongue within a few years, with little or no deliberate instruction.
    [Michael Ventris](linguist), assisted by [John Chadwick](linguist), showed that the [Linear B](writing_system) tablets from [Crete](region) record [Mycenaean Greek](language).
    The [Austronesian](language_family) family stretches from [Madagascar](region) to [Easter Island](region), and many of its members form plurals by [reduplication](grammatical_feature).
    Students of [Ferdinand de Saussure](linguist) at the [University of Geneva](institution) assembled the [Course in General Linguistics](publication) from their notes.
    In his [Deutsche Grammatik](publication), [Jacob Grimm](linguist) described how certain [Indo-European](language_family) [stops](speech_sound) regularly became [fricatives](speech_sound) in the [Germanic](language_family) branch.
    [Turkish](language) exchanged the [Arabic script](writing_system) for the [Latin alphabet](writing_system) in 1928, as part of the reforms of Atatürk.
    [Georgian](language), the largest [Kartvelian](language_family) language, is written in [Mkhedruli](writing_system) and is known for its [ejectives](speech_sound).
    [James Murray](linguist) edited the [Oxford English Dictionary](publication) ([OED](publication)) for the [Philological Society](institution), working in an iron shed in his garden.
    Verbs in [Quechua](language), which is spoken throughout the [Andes](region), occur with markers of [evidentiality](grammatical_feature) showing how the speaker knows something.
    [Vietnamese](language) belongs to the [Austroasiatic](language_family) group, and [André-Georges Haudricourt](linguist) explained how its [tones](speech_sound) arose from lost endings.
    [William Stokoe](linguist) of [Gallaudet College](institution) demonstrated that [American Sign Language](language) ([ASL](language)) has a structure of its own.
    [Hindi](language) and [Urdu](language) share their [retroflex consonants](speech_sound) and their [postpositions](grammatical_feature), but only the former is normally written in [Devanagari](writing_system).
    [Joseph Greenberg](linguist) proposed four great groupings in [The Languages of Africa](publication), including [Afroasiatic](language_family), [Nilo-Saharan](language_family) and the now rejected [Khoisan](language_family).
    [Slovene](language) is unusual among the [Slavic](language_family) languages in retaining the [dual number](grammatical_feature) for pairs of people or things.
    [Champollion](linguist) used his knowledge of [Coptic](language) to read the [hieroglyphs](writing_system) on the Rosetta Stone, outpacing [Thomas Young](linguist).
    [Finnish](language), [Estonian](language) and [Hungarian](language) are [Uralic](language_family), and all three lack [grammatical gender](grammatical_feature) even in their [pronouns](grammatical_feature).
    On [Martha's Vineyard](region), [William Labov](linguist) found that fishermen exaggerated certain [diphthongs](speech_sound) to distinguish themselves from summer visitors.
    Borrowed words tend to cluster in trade, religion and cookery, whereas the terms for body parts are rarely replaced.
    [Eliezer Ben-Yehuda](linguist) promoted spoken [Hebrew](language) in [Palestine](region), and his committee became the [Academy of the Hebrew Language](institution).
    The [Cherokee syllabary](writing_system), invented by Sequoyah, made [Cherokee](language) the first [Iroquoian](language_family) language to have its own newspaper.
    [Pāṇini](linguist), who lived in [Gandhara](region), condensed the rules for [compounds](grammatical_feature) and [verb inflection](grammatical_feature) into the [Aṣṭādhyāyī](publication).
    [Daniel Everett](linguist) claimed that [Pirahã](language), spoken by a few hundred people in [Brazil](region), makes no use of [recursion](grammatical_feature).
    [French](language), [Portuguese](language) and [Polish](language) all have [nasal vowels](speech_sound), though only the first two are [Romance](language_family) languages.
    [Yuri Knorozov](linguist), working at the [Institute of Ethnography](institution) in the [Soviet Union](region), recognised that the [Maya script](writing_system) was partly syllabic.
    The [Royal Spanish Academy](institution) ([RAE](institution)) issued its [Diccionario de autoridades](publication) in six volumes, illustrating [Castilian](language) usage with quotations.
