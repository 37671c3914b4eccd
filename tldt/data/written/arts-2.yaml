arts_poetry:
  types:
    poet: "a named writer of verse"
    other_person: "a named real person who is not a poet"
    poem: "the title of a single poem"
    collection: "the title of a book of poems"
    verse_form: "a kind of poem, stanza or metre"
    literary_movement: "a named school or circle of writers"
    language: "a language in which something is written"
    honour: "a named literary prize"
    location: "a named town, region or country"
  sentences: |
    [T. S. Eliot](poet) drafted part of [The Waste Land](poem) at [Margate](location) and allowed [Ezra Pound](poet) to cut it by half.
    [Matsuo Bashō](poet), the master of [haiku](verse_form), set out from [Edo](location) in 1689 on a five-month walk through northern [Honshu](location).
    Writing in [Tuscan](language) rather than [Latin](language), [Dante](poet) invented [terza rima](verse_form) for the [Divine Comedy](poem), which commemorates [Beatrice Portinari](other_person).
    [Lyrical Ballads](collection), which opens with "[The Rime of the Ancient Mariner](poem)", is conventionally taken to begin [Romanticism](literary_movement) in [England](location).
    [Rabindranath Tagore](poet) won the [Nobel Prize in Literature](honour) after translating [Gitanjali](collection) from [Bengali](language) into [English](language) himself.
    A line may end in the middle of a phrase, forcing the reader to carry the sense across the break.
    The publisher of [Les Fleurs du mal](collection), [Auguste Poulet-Malassis](other_person), was fined together with [Baudelaire](poet), a forerunner of [Symbolism](literary_movement).
    [Hafez](poet), whose tomb stands in a garden in [Shiraz](location), brought the [ghazal](verse_form) to its height in [Persian](language).
    Judge [Clayton Horn](other_person) ruled in 1957 that "[Howl](poem)" was not obscene, a verdict that made the [Beat Generation](literary_movement) famous.
    For [Annie Allen](collection), [Gwendolyn Brooks](poet) of [Chicago](location) became the first African American to be awarded a [Pulitzer Prize](honour).
    [Anna Akhmatova](poet), once a leader of [Acmeism](literary_movement), composed [Requiem](poem) while her son [Lev Gumilev](other_person) was imprisoned in [Leningrad](location).
    "[Do not go gentle into that good night](poem)" by [Dylan Thomas](poet) and "[One Art](poem)" by [Elizabeth Bishop](poet) are both [villanelles](verse_form).
    [Aimé Césaire](poet) of [Martinique](location) and [Léopold Senghor](poet) of [Senegal](location) developed [Négritude](literary_movement) as students, writing in [French](language).
    Blind and out of favour under [Charles II](other_person), [John Milton](poet) dictated [Paradise Lost](poem) in [blank verse](verse_form) to a series of helpers.
    [Leaves of Grass](collection) grew through successive editions, absorbing the [elegy](verse_form) that [Walt Whitman](poet) wrote for [Abraham Lincoln](other_person).
    [Wisława Szymborska](poet), who lived quietly in [Kraków](location), received the [Goethe Prize](honour) for a small body of work in [Polish](language).
    [Thomas Wyatt](poet), a diplomat in the service of [Henry VIII](other_person), imported the [sonnet](verse_form) through his versions of [Petrarch](poet).
    [The Weary Blues](collection), published by Knopf in 1926, placed [Langston Hughes](poet) at the centre of the [Harlem Renaissance](literary_movement).
    Commissioned in the age of [Augustus](other_person), the [Aeneid](poem) runs to nearly ten thousand lines of [dactylic hexameter](verse_form).
    [Ocean Vuong](poet), born in [Vietnam](location), took the [T. S. Eliot Prize](honour) with his first book, [Night Sky with Exit Wounds](collection).
    Oral singers did not memorise their tales word for word, but rebuilt them at each performance from familiar phrases.
    With [Azul](collection), printed in [Valparaíso](location) in 1888, [Rubén Darío](poet) launched [modernismo](literary_movement) and altered the rhythms of literary [Spanish](language).
    [John Keats](poet) wrote "[To Autumn](poem)", the last of his great [odes](verse_form), at [Winchester](location) while separated from [Fanny Brawne](other_person).
    [Li Bai](poet) and [Du Fu](poet), who met in [Luoyang](location) in 744, are the most admired writers in [Classical Chinese](language).
    [Ariel](collection), containing "[Daddy](poem)" and "[Lady Lazarus](poem)", appeared two years after the death of [Sylvia Plath](poet).
    [Seamus Heaney](poet) received the [Whitbread Award](honour) for his translation of [Beowulf](poem), which echoes the [alliterative verse](verse_form) of the [Old English](language).
    At Craiglockhart hospital, [Siegfried Sassoon](poet), a patient of [W. H. R. Rivers](other_person), helped to revise "[Anthem for Doomed Youth](poem)".
    [Mahmoud Darwish](poet), who spent years in [Beirut](location), wrote [Arabic](language) [free verse](verse_form) and was given the [Lotus Prize](honour) in 1969.
    [Imagism](literary_movement) demanded hard, exact pictures, a principle followed by [H.D.](poet) in [Sea Garden](collection) and promoted by [Amy Lowell](poet).
    [Edward Lear](poet) devised his [limericks](verse_form) to amuse children at Knowsley Hall and gathered them in [A Book of Nonsense](collection).
arts_novels:
  types:
    novelist: "a named author of prose fiction"
    novel: "the title of a book of fiction"
    fictional_character: "an invented person or creature in a story"
    fictional_place: "an invented town, house or land"
    real_place: "a town, region or country that exists"
    literary_genre: "a kind of fiction"
    publisher: "a named publishing house"
    literary_prize: "a named award for books"
    year: "a year of the calendar"
  sentences: |
    [Gabriel García Márquez](novelist) modelled [Macondo](fictional_place) on his native [Aracataca](real_place) in [One Hundred Years of Solitude](novel), the central work of [magic realism](literary_genre).
    In [Jane Eyre](novel), issued by [Smith, Elder](publisher) in [1847](year), a governess at [Thornfield Hall](fictional_place) falls in love with [Edward Rochester](fictional_character).
    [Chinua Achebe](novelist) sent [Heinemann](publisher) the story of [Okonkwo](fictional_character), a proud wrestler of [Umuofia](fictional_place), while working in [Lagos](real_place).
    [Midnight's Children](novel), narrated by [Saleem Sinai](fictional_character), earned [Salman Rushdie](novelist) the [Booker Prize](literary_prize) in [1981](year) and was later filmed by Deepa Mehta.
    Serial publication encouraged authors to end each instalment in suspense and to adjust their plots when sales began to fall.
    [William Faulkner](novelist) set [As I Lay Dying](novel) and most of his other books in [Yoknapatawpha County](fictional_place), an imagined corner of [Mississippi](real_place).
    [Ulysses](novel) follows [Leopold Bloom](fictional_character) and [Stephen Dedalus](fictional_character) around [Dublin](real_place) on a single day in June [1904](year).
    [Ursula K. Le Guin](novelist) won both the [Hugo](literary_prize) and the [Nebula](literary_prize) for [science fiction](literary_genre) set on the frozen planet [Gethen](fictional_place).
    After [Gallimard](publisher) rejected [Swann's Way](novel), [Marcel Proust](novelist) paid [Grasset](publisher) to print his recollections of [Combray](fictional_place) in [1913](year).
    [The Castle of Otranto](novel) by [Horace Walpole](novelist) founded [Gothic fiction](literary_genre), which [Ann Radcliffe](novelist) made enormously profitable a generation later.
    [Raymond Chandler](novelist) introduced [Philip Marlowe](fictional_character) in [The Big Sleep](novel), a [detective story](literary_genre) that moves among the mansions of [Los Angeles](real_place).
    The manuscript of [Doctor Zhivago](novel) was smuggled to [Milan](real_place), where [Feltrinelli](publisher) brought it out against the wishes of the Communist Party.
    [Frodo Baggins](fictional_character) travels from the [Shire](fictional_place) to [Mordor](fictional_place) in a [fantasy](literary_genre) that [Allen & Unwin](publisher) divided into three volumes.
    [Han Kang](novelist), who was born in [Gwangju](real_place), shared the [Man Booker International Prize](literary_prize) with her translator for [The Vegetarian](novel).
    [Farrar, Straus and Giroux](publisher) ([FSG](publisher)) published [The Corrections](novel), for which [Jonathan Franzen](novelist) received the [National Book Award](literary_prize) in [2001](year).
    Accompanied by [Sancho Panza](fictional_character), the hero of [Don Quixote](novel) roams [La Mancha](real_place) with his head full of [chivalric romances](literary_genre).
    [Toni Morrison](novelist), formerly an editor at [Random House](publisher), based [Sethe](fictional_character) in [Beloved](novel) on the fugitive Margaret Garner.
    [George Orwell](novelist) finished [Nineteen Eighty-Four](novel), his [dystopia](literary_genre) about [Winston Smith](fictional_character), on the island of [Jura](real_place) in [1948](year).
    [R. K. Narayan](novelist) returned to [Malgudi](fictional_place) in [The Guide](novel), which won the [Sahitya Akademi Award](literary_prize) in [1960](year).
    Only after seeing [Pemberley](fictional_place), his estate in [Derbyshire](real_place), does [Elizabeth Bennet](fictional_character) begin to revise her opinion of [Mr Darcy](fictional_character).
    An unreliable narrator may lie deliberately, or may simply fail to understand the events that he or she describes.
    By using the pseudonym [Émile Ajar](novelist), [Romain Gary](novelist) managed to win the [Prix Goncourt](literary_prize) a second time in [1975](year).
    [Waverley](novel), often called the first [historical novel](literary_genre), takes a young officer to [Scotland](real_place) during the Jacobite rising of [1745](year).
    The [Hogarth Press](publisher), run from the home of [Virginia Woolf](novelist), issued [Mrs Dalloway](novel), [To the Lighthouse](novel) and [Orlando](novel).
    [Raskolnikov](fictional_character) murders a pawnbroker in [Saint Petersburg](real_place) and is patiently pursued by [Porfiry Petrovich](fictional_character) in [Crime and Punishment](novel).
    [Thomas Hardy](novelist) renamed [Dorchester](real_place) as [Casterbridge](fictional_place) and [Oxford](real_place) as [Christminster](fictional_place), the city that shuts out [Jude Fawley](fictional_character).
    [Naguib Mahfouz](novelist) began his [family saga](literary_genre) with [Palace Walk](novel) ([1956](year)), which takes its title from a street in [Cairo](real_place).
    [Captain Ahab](fictional_character) sails from [Nantucket](real_place) aboard the Pequod in [Moby-Dick](novel), a commercial failure during the lifetime of [Herman Melville](novelist).
    Twelve houses declined the tale of a boy at [Hogwarts](fictional_place) before [Bloomsbury](publisher) offered [J. K. Rowling](novelist) a modest advance.
    [Sayaka Murata](novelist) was still working in a [Tokyo](real_place) shop when [Convenience Store Woman](novel) was awarded the [Akutagawa Prize](literary_prize).
arts_film:
  types:
    director: "a named person who directs films"
    cast_member: "a named actor appearing in films"
    crew_member: "a named cinematographer, editor, designer or film composer"
    film: "the title of a motion picture"
    studio: "a company that makes or distributes films"
    film_genre: "a category of film, such as western"
    technique: "a method of shooting, editing or making effects"
    film_award: "a named prize for cinema"
    country: "a named nation or sovereign state"
  sentences: |
    [Gregg Toland](crew_member) used [deep focus](technique) throughout [Citizen Kane](film), which [Orson Welles](director) made for [RKO](studio) at the age of twenty-five.
    [Rashomon](film), starring [Toshiro Mifune](cast_member), won the [Golden Lion](film_award) at Venice and drew foreign attention to the cinema of [Japan](country).
    [Sergio Leone](director) shot his [westerns](film_genre) in [Spain](country), combining extreme [close-ups](technique) of [Clint Eastwood](cast_member) with music by [Ennio Morricone](crew_member).
    [Metro-Goldwyn-Mayer](studio) ([MGM](studio)) dominated the [musical](film_genre) after the war, notably with [Singin' in the Rain](film) and [The Band Wagon](film).
    Early prints were highly flammable and were often destroyed for their silver, so most silent pictures no longer survive.
    In [Breathless](film), [Jean-Luc Godard](director) employed [jump cuts](technique) to shorten scenes between [Jean-Paul Belmondo](cast_member) and [Jean Seberg](cast_member).
    [Parasite](film) by [Bong Joon-ho](director) was the first entry from [South Korea](country) to be awarded the [Palme d'Or](film_award).
    [Ray Harryhausen](crew_member) spent four months on the [stop motion](technique) for the skeleton fight in [Jason and the Argonauts](film), released by [Columbia](studio).
    [Thelma Schoonmaker](crew_member) has edited for [Martin Scorsese](director) since [Raging Bull](film), for which she and [Robert De Niro](cast_member) each won an [Oscar](film_award).
    [Hammer](studio) revived [horror](film_genre) in [Britain](country) by pairing [Peter Cushing](cast_member) with [Christopher Lee](cast_member) under the direction of [Terence Fisher](director).
    [Satyajit Ray](director) pawned his wife's jewellery to continue [Pather Panchali](film), photographed by the novice [Subrata Mitra](crew_member) in rural [India](country).
    The [dolly zoom](technique) conveys the fear of heights suffered by [James Stewart](cast_member) in [Vertigo](film), a [thriller](film_genre) scored by [Bernard Herrmann](crew_member).
    [Studio Ghibli](studio) received the [Golden Bear](film_award) for [Spirited Away](film), a [fantasy](film_genre) that [Hayao Miyazaki](director) began without a finished script.
    [Sergei Eisenstein](director) demonstrated his theory of [montage](technique) in [Battleship Potemkin](film), which was banned for years in [France](country).
    [Barbara Stanwyck](cast_member), dressed by [Edith Head](crew_member), plots her husband's death in [Double Indemnity](film), the [Paramount](studio) picture that defined [film noir](film_genre).
    [Peter Jackson](director) relied on [forced perspective](technique) and on [motion capture](technique) of [Andy Serkis](cast_member) when adapting Tolkien in [New Zealand](country).
    [Ousmane Sembène](director), a former docker from [Senegal](country), won the [Prix Jean Vigo](film_award) for his first feature, [Black Girl](film).
    [Katharine Hepburn](cast_member) and [Cary Grant](cast_member) chase a leopard through Connecticut in [Bringing Up Baby](film), a [screwball comedy](film_genre) by [Howard Hawks](director).
    [Roger Deakins](crew_member) earned a [BAFTA](film_award) for [1917](film), a [war film](film_genre) assembled from [long takes](technique) to look like one continuous shot.
    The vast sets of [Metropolis](film), built for [Fritz Lang](director) near Berlin, nearly bankrupted [UFA](studio), the largest producer in [Germany](country).
    Scenes are rarely shot in the order of the story, since it is cheaper to finish with one location before moving on.
    [Maggie Cheung](cast_member) and [Tony Leung](cast_member) pass each other in [slow motion](technique) in [In the Mood for Love](film), partly photographed by [Christopher Doyle](crew_member).
    [Pixar](studio) made [Toy Story](film) entirely by [computer animation](technique), with [Tom Hanks](cast_member) providing the voice of the cowboy Woody.
    Forbidden to work in [Iran](country), [Jafar Panahi](director) recorded the [documentary](film_genre) [This Is Not a Film](film) inside his own apartment.
    [Sven Nykvist](crew_member) lit the faces of [Liv Ullmann](cast_member) and [Bibi Andersson](cast_member) for [Ingmar Bergman](director) in [Persona](film).
    [20th Century Fox](studio) hired [H. R. Giger](crew_member) to design the creature in [Alien](film), which made a star of [Sigourney Weaver](cast_member).
    [Isabelle Huppert](cast_member) received a [César](film_award) and a [Golden Globe](film_award) for [Elle](film), directed by [Paul Verhoeven](director) of the [Netherlands](country).
    [Shaw Brothers](studio) turned out hundreds of [martial arts films](film_genre), including [Come Drink with Me](film) with [Cheng Pei-pei](cast_member).
    [Casablanca](film), set in wartime [Morocco](country), was made almost wholly on the [Warner Bros.](studio) lot and contains one long [flashback](technique).
    [Anne V. Coates](crew_member) persuaded [David Lean](director) to join a blown-out flame to a desert sunrise with a [match cut](technique).
arts_television:
  types:
    series: "the title of a television programme"
    episode: "the title of one instalment of a programme"
    broadcaster: "a named network, channel or streaming service"
    presenter: "a named host of a programme"
    performer: "a named actor in a programme"
    creator: "a named person who devised or wrote a programme"
    character: "a named fictional figure on screen"
    programme_format: "a kind of programme, such as sitcom"
    date: "a day, month or year on the calendar"
  sentences: |
    [Doctor Who](series) began on the [BBC](broadcaster) on [23 November 1963](date) with "[An Unearthly Child](episode)", starring [William Hartnell](performer).
    [David Chase](creator) took [The Sopranos](series) to [Home Box Office](broadcaster) ([HBO](broadcaster)) after [Fox](broadcaster) had passed on the script.
    [Alex Trebek](presenter) hosted the [quiz show](programme_format) [Jeopardy!](series) from [1984](date) until shortly before his death in [November 2020](date).
    In "[Ozymandias](episode)", often ranked as the finest hour of [Breaking Bad](series), [Walter White](character) loses both his fortune and his family.
    [John Cleese](performer) based [Basil Fawlty](character) on a hotelier in Torquay, and the resulting [sitcom](programme_format) ran for only twelve episodes.
    Videotape was so expensive that many recordings were wiped and reused within a few weeks of their only transmission.
    [Tony Warren](creator) devised [Coronation Street](series), a [soap opera](programme_format) that has been shown on [ITV](broadcaster) since [December 1960](date).
    [Johnny Carson](presenter) was succeeded on [The Tonight Show](series) by [Jay Leno](presenter), prompting [David Letterman](presenter) to leave [NBC](broadcaster) for [CBS](broadcaster).
    [Hwang Dong-hyuk](creator) waited a decade for [Netflix](broadcaster) to finance [Squid Game](series), in which [Lee Jung-jae](performer) plays a gambler.
    The kiss between [Kirk](character) and [Uhura](character) in "[Plato's Stepchildren](episode)" was broadcast on [22 November 1968](date), despite the fears of executives.
    [David Attenborough](presenter) travelled to dozens of countries for [Life on Earth](series), a [nature documentary](programme_format) remembered for its gorillas in Rwanda.
    "[Goodbye, Farewell and Amen](episode)" drew more than a hundred million viewers to see [Alan Alda](performer) play [Hawkeye Pierce](character) one last time.
    [Matt Groening](creator) named [Homer](character), [Marge](character) and [Lisa](character) after his own relatives when sketching [The Simpsons](series) in an office lobby.
    The Danish network [DR](broadcaster) exported the [crime drama](programme_format) [The Killing](series), with [Sofie Gråbøl](performer) as the detective [Sarah Lund](character).
    [Don Francisco](presenter) fronted the [variety show](programme_format) [Sábado Gigante](series) for fifty-three years, first in Chile and later on [Univision](broadcaster).
    [Charlie Brooker](creator) won an Emmy for "[San Junipero](episode)", made after his [anthology series](programme_format) had moved away from [Channel 4](broadcaster).
    [Joan Ganz Cooney](creator) launched [Sesame Street](series) on [10 November 1969](date), and [Caroll Spinney](performer) played [Big Bird](character) for almost fifty years.
    [LeVar Burton](performer) made his debut as [Kunta Kinte](character) in [Roots](series), a [miniseries](programme_format) shown by [ABC](broadcaster) in [January 1977](date).
    [Larry David](creator) wrote "[The Contest](episode)" for [Seinfeld](series) without once naming the subject of the wager among the four friends.
    [Oprah Winfrey](presenter) ended her daytime [talk show](programme_format) on [25 May 2011](date) in order to concentrate on her cable channel, [OWN](broadcaster).
    Audience figures are estimated from a small panel of households whose viewing is logged by a meter attached to the set.
    [Fernando Gaitán](creator) wrote [Yo soy Betty, la fea](series) for [RCN](broadcaster), and the [telenovela](programme_format) has since been remade in many countries.
    [Kyle MacLachlan](performer) arrives as [Dale Cooper](character) to investigate the murder of [Laura Palmer](character) in the pilot of [Twin Peaks](series).
    [NHK](broadcaster) aired [Oshin](series), written by [Sugako Hashida](creator), in fifteen-minute instalments every morning for a year from [April 1983](date).
    [Jeremy Clarkson](presenter), [Richard Hammond](presenter) and [James May](presenter) left [Top Gear](series) in [2015](date) and signed with [Amazon Prime Video](broadcaster).
    [Rod Serling](creator) adapted "[Time Enough at Last](episode)" for [The Twilight Zone](series), casting [Burgess Meredith](performer) as a bookish bank teller.
    [Big Brother](series), conceived by [John de Mol](creator) and first seen on [Veronica](broadcaster), set the pattern for [reality television](programme_format).
    Viewers who had not read the novels were shocked by the death of [Robb Stark](character) in "[The Rains of Castamere](episode)".
    [Walter Cronkite](presenter) interrupted [As the World Turns](series) to report that President Kennedy had been shot while riding through Dallas.
    [Claire Foy](performer), [Olivia Colman](performer) and [Imelda Staunton](performer) successively led [The Crown](series), a [historical drama](programme_format) by [Peter Morgan](creator).
arts_comics:
  types:
    cartoonist: "a named writer or artist of comics"
    comic_title: "the name of a strip, series or graphic novel"
    hero: "a named protagonist or ally in a comic"
    villain: "a named fictional enemy"
    fictional_team: "a named group of comic characters"
    publishing_house: "a company that issues comics"
    setting: "an invented city, country or planet"
    nationality: "an adjective naming a real nation"
    accolade: "a named award or prize"
  sentences: |
    [Jerry Siegel](cartoonist) and [Joe Shuster](cartoonist) sold [Superman](hero), the last son of [Krypton](setting), for 130 dollars before his debut in [Action Comics](comic_title).
    The [Belgian](nationality) artist [Hergé](cartoonist) sent [Tintin](hero) to the kingdom of [Syldavia](setting) in [King Ottokar's Sceptre](comic_title), published by [Casterman](publishing_house).
    [Batman](hero) defends [Gotham City](setting) against a gallery of enemies that includes the [Joker](villain), the [Penguin](villain) and [Two-Face](villain).
    [Maus](comic_title), in which [Art Spiegelman](cartoonist) records the memories of his [Polish](nationality) father, received a special [Pulitzer Prize](accolade) in 1992.
    The blank strip between two panels invites the reader to imagine whatever has happened from one picture to the next.
    [Stan Lee](cartoonist) and [Jack Kirby](cartoonist) revived [Marvel](publishing_house) with the [Fantastic Four](fictional_team), whose chief adversary, [Doctor Doom](villain), rules [Latveria](setting).
    [Osamu Tezuka](cartoonist), a qualified physician, transformed [Japanese](nationality) comics with [Astro Boy](comic_title), [Black Jack](comic_title) and the unfinished [Phoenix](comic_title).
    Under the [British](nationality) writer [Chris Claremont](cartoonist), the [X-Men](fictional_team) gained depth and [Magneto](villain) acquired a past as a survivor of Auschwitz.
    [Watchmen](comic_title), created for [DC Comics](publishing_house) by [Alan Moore](cartoonist) and [Dave Gibbons](cartoonist), won a [Hugo Award](accolade) in 1988.
    [Monkey D. Luffy](hero) leads the [Straw Hat Pirates](fictional_team) in [One Piece](comic_title), which [Shueisha](publishing_house) has serialised since 1997.
    [Marjane Satrapi](cartoonist) recounted her [Iranian](nationality) childhood in [Persepolis](comic_title), issued in four volumes by the [French](nationality) cooperative [L'Association](publishing_house).
    [Wonder Woman](hero) left [Themyscira](setting) to fight [Ares](villain), and she later became a founding member of the [Justice League of America](fictional_team) ([JLA](fictional_team)).
    [Saga](comic_title), drawn by the [Canadian](nationality) artist [Fiona Staples](cartoonist) for [Image](publishing_house), has collected a dozen [Eisner Awards](accolade).
    [Charles Schulz](cartoonist), twice a winner of the [Reuben Award](accolade), drew [Charlie Brown](hero) and [Snoopy](hero) in [Peanuts](comic_title) without assistants.
    [Judge Dredd](hero) patrols [Mega-City One](setting), where he has repeatedly confronted [Judge Death](villain) and the other [Dark Judges](fictional_team).
    [Carl Barks](cartoonist) worked anonymously for [Dell](publishing_house), populating [Duckburg](setting) with [Scrooge McDuck](hero) and the thieving [Beagle Boys](fictional_team).
    The [Argentine](nationality) humorist [Quino](cartoonist), author of [Mafalda](comic_title), was presented with the [Prince of Asturias Award](accolade) in 2014.
    As king of [Wakanda](setting), the [Black Panther](hero) divides his time between the [Avengers](fictional_team) and challengers such as [Erik Killmonger](villain).
    [EC Comics](publishing_house) abandoned [Tales from the Crypt](comic_title) after Senate hearings at which the psychiatrist Fredric Wertham had testified.
    [Alex Raymond](cartoonist) stranded [Flash Gordon](hero) and [Dale Arden](hero) on [Mongo](setting), a planet tyrannised by [Ming the Merciless](villain).
    Cheap paper and coarse printing restricted colourists to a few dozen flat tints until late in the twentieth century.
    [Rumiko Takahashi](cartoonist), whose [Inuyasha](comic_title) was published by [Shogakukan](publishing_house), won the [Grand Prix de la ville d'Angoulême](accolade) in 2019.
    [Steve Ditko](cartoonist) designed the costume of [Spider-Man](hero) as well as those of [Doctor Octopus](villain) and the [Green Goblin](villain).
    The [Italian](nationality) author [Hugo Pratt](cartoonist) introduced the sailor [Corto Maltese](hero) in [The Ballad of the Salty Sea](comic_title) in 1967.
    [Dark Horse](publishing_house) gave [Mike Mignola](cartoonist) ownership of [Hellboy](hero), an agent of the [Bureau for Paranormal Research and Defense](fictional_team) ([BPRD](fictional_team)).
    In the forest village drawn by [Peyo](cartoonist), [Papa Smurf](hero) foils the wizard [Gargamel](villain) and his cat [Azrael](villain).
    [Chris Ware](cartoonist), an [American](nationality) known for diagram-like pages, took the [Guardian First Book Award](accolade) with [Jimmy Corrigan](comic_title).
    [Akira Toriyama](cartoonist) staged the long duel between [Goku](hero) and [Frieza](villain) on [Namek](setting), midway through [Dragon Ball](comic_title).
    [Marv Wolfman](cartoonist) and [George Pérez](cartoonist) relaunched the [Teen Titans](fictional_team) in 1980, adding [Starfire](hero), [Raven](hero) and the mercenary [Deathstroke](villain).
    The [Scottish](nationality) firm [DC Thomson](publishing_house) has printed [The Beano](comic_title) in Dundee since 1938, with most stories set in [Beanotown](setting).
