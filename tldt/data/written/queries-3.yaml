queries_video_games:
  types:
    game_title: "the name of a video game"
    platform: "the console or device it runs on"
    genre: "the kind of game"
    studio: "the company that made the game"
    character: "a fictional figure in a game"
    play_mode: "whether it is played alone or with others"
    difficulty: "how hard the game is"
    cost: "what the game should cost"
  sentences: |
    is [the last of us](game_title) out on [pc](platform)
    [free](cost) [multiplayer](play_mode) [shooters](genre) for [xbox](platform)
    how do i beat [malenia](character) in [elden ring](game_title)
    what else has [supergiant](studio) made
    start [it takes two](game_title) in [split screen](play_mode)
    recommend an [easy](difficulty) [puzzle](genre) game for [ipad](platform)
    any [capcom](studio) titles [under 20 dollars](cost)
    who voices [arthur morgan](character) in [red dead redemption 2](game_title)
    my controller keeps disconnecting for no reason
    [brutally hard](difficulty) [platformers](genre) on the [switch](platform)
    does [no mans sky](game_title) have [online co op](play_mode)
    show [cheap](cost) [strategy](genre) games by [paradox](studio)
    which game did [princess peach](character) first appear in
    set [god of war](game_title) to [normal](difficulty)
    [single player](play_mode) [role playing](genre) games from [square enix](studio)
    can my [steam deck](platform) run [baldurs gate 3](game_title)
    best build for [shadowheart](character) on [tactician](difficulty)
    tell me when [hollow knight](game_title) is [half price](cost)
    is [naughty dog](studio) working on anything for [ps5](platform)
    i want a [beginner friendly](difficulty) [racing](genre) game with [local multiplayer](play_mode)
    how to unlock [luigi](character) when playing [solo](play_mode)
    download [among us](game_title) to my [android phone](platform)
    [survival horror](genre) for [ten pounds or less](cost)
    did [valve](studio) make [left 4 dead](game_title)
    games where you play as [lara croft](character)
    something [challenging](difficulty) and [two player](play_mode) for tonight
    walkthrough for [a link to the past](game_title) on [snes](platform)
    how many hours have i played
    newest [ubisoft](studio) [stealth](genre) game that is [on sale](cost)
    is [kirby](character) in [super smash bros](game_title)
    [farming sims](genre) that are [not too difficult](difficulty)
    join a [pvp](play_mode) match in [sea of thieves](game_title)
    list [rockstar](studio) games for [playstation 2](platform)
    where do i find [tom nook](character)
    preorder [grand theft auto vi](game_title) if its [below 70](cost)
    when did [what remains of edith finch](game_title) come out
queries_podcasts:
  types:
    show_name: "the title of a podcast"
    host: "the person who presents the podcast"
    guest: "a person interviewed on an episode"
    topic: "what the episode or show is about"
    episode_number: "the number of an episode"
    length: "how long an episode should last"
    release_date: "when the episode came out"
    tone: "the mood or manner of the show"
  sentences: |
    subscribe to [stuff you should know](show_name) for me
    find the one where [marc maron](host) interviews [barack obama](guest)
    [funny](tone) podcasts about [parenting](topic) [under 30 minutes](length)
    download episode [212](episode_number) of [this american life](show_name)
    what did [the daily](show_name) cover [yesterday](release_date)
    has [zadie smith](guest) ever been on [desert island discs](show_name)
    something [short](length) and [calming](tone) for bedtime
    anything on [the fall of the roman empire](topic) from [this year](release_date)
    skip the adverts if you can
    which show does [ira glass](host) present
    resume [serial](show_name) at episode [four](episode_number)
    i want an [in depth](tone) look at [how vaccines work](topic)
    [terry gross](host) talking to [maurice sendak](guest) in [2011](release_date)
    got an [hour long](length) episode on [personal finance](topic)
    is number [88](episode_number) the one with [jane goodall](guest)
    queue [last weeks](release_date) [no such thing as a fish](show_name)
    shows hosted by [roman mars](host) about [architecture](topic)
    every interview with [yuval noah harari](guest) [longer than 45 minutes](length)
    recommend a [lighthearted](tone) series on [women in science](topic)
    mark the [third](episode_number) episode of [you must remember this](show_name) as heard
    did [melvyn bragg](host) ever discuss [black holes](topic)
    delete everything published [before june](release_date)
    a [ten minute](length) [serious](tone) briefing on [the economy](topic)
    who was on [how i built this](show_name) on [monday](release_date)
    [conan obrien](host) episode [150](episode_number) please
    when is [greta gerwig](guest) appearing on [fresh air](show_name)
    i like [creepy](tone) stories about [unsolved disappearances](topic)
    turn off automatic downloads on mobile data
    share part [2](episode_number) of [the rest is history](show_name) with my brother
    is [sarah koenig](host) making anything [this autumn](release_date)
    [long](length) conversations featuring [brian cox](guest)
    look for [chatty](tone) shows on [learning spanish](topic)
    transcript of [hidden brain](show_name) from [march 5th](release_date)
    [dolly parton](guest) interviewed by [jad abumrad](host)
    jump to episode [nineteen](episode_number) if its [less than an hour](length)
    are there any podcasts on [beekeeping](topic)
queries_email_search:
  types:
    sender: "who the message came from"
    recipient: "who the message was sent to"
    subject: "what the message is about"
    time_period: "when the message was sent"
    attachment_type: "the kind of file attached"
    folder: "the mailbox folder or label"
    status: "whether it is read, flagged or answered"
    file_size: "how large the message or file is"
  sentences: |
    show [unread](status) emails from [karen](sender) about [the budget](subject)
    what did i send to [dr patel](recipient) [last week](time_period)
    find the [pdf](attachment_type) that [oliver](sender) sent [on tuesday](time_period)
    anything in [spam](folder) from [paypal](sender)
    delete messages [bigger than 10 mb](file_size) in [archive](folder)
    mail from [yuki](sender) to [the sales team](recipient) regarding [q3 targets](subject)
    list [flagged](status) items with [spreadsheets](attachment_type)
    did [hr](sender) write to me about [holiday allowance](subject)
    why is my mail not syncing
    search [sent items](folder) for the note to [francesca](recipient)
    look for [large](file_size) [videos](attachment_type) from [2022](time_period)
    how many [unanswered](status) messages are in my [inbox](folder)
    pull up the thread on [moving the launch date](subject)
    where are the [photos](attachment_type) i emailed [mum](recipient)
    has [john mcallister](sender) replied [since this morning](time_period)
    move everything [starred](status) to [follow up](folder)
    any [zip files](attachment_type) [over 5 megabytes](file_size)
    i wrote to [the council](recipient) about [a broken streetlight](subject) [in august](time_period)
    open what [british gas](sender) sent [today](time_period)
    is my message to [noah](recipient) still in [drafts](folder)
    [already read](status) newsletters [older than a month](time_period)
    look for a [word document](attachment_type) about [the lease renewal](subject)
    which emails are [huge](file_size) and [unopened](status)
    get the [slides](attachment_type) [amara](sender) shared with [ben](recipient)
    check [trash](folder) for my [flight confirmation](subject)
    only attachments [under 500 kb](file_size) from [the past three days](time_period)
    everything addressed to [customer support](recipient) that is [marked important](status)
    log me out of this account
    was there a [calendar invite](attachment_type) from [my manager](sender)
    emails mentioning [jury duty](subject) in the [personal](folder) folder
    clear out the [biggest](file_size) messages from [linkedin](sender)
    what did [sofia](sender) tell [raj](recipient) about [the new hire](subject)
    count the mail in [receipts](folder) from [december](time_period)
    i need that [small](file_size) [jpeg](attachment_type) from [the vet](sender)
    show [snoozed](status) conversations concerning [school fees](subject)
    did i copy [professor lindqvist](recipient) in [yesterday](time_period)
queries_doctor_appointments:
  types:
    doctor: "the name of the clinician"
    specialty: "the kind of medical professional"
    symptom: "a complaint the patient has"
    clinic: "the name of the hospital or practice"
    day: "the date of the appointment"
    time: "the time of day of the appointment"
    patient: "the other person the appointment is for"
    visit_format: "whether in person, by phone or video"
    insurer: "the health insurance company or scheme"
  sentences: |
    book me in with [dr nguyen](doctor) on [thursday](day) at [3](time)
    i need a [dermatologist](specialty) who takes [aetna](insurer)
    [my son](patient) has [an earache](symptom) can someone see him [today](day)
    is a [video](visit_format) appointment possible at [riverside medical centre](clinic)
    move my [physio](specialty) session to [half past four](time)
    does [mayo clinic](clinic) accept [medicare](insurer)
    who should i see about [lower back pain](symptom)
    schedule a [phone](visit_format) consultation for [my mother](patient) with [dr rosen](doctor)
    do i need to bring anything
    any [pediatrician](specialty) free [tomorrow](day) [morning](time)
    cancel [dr abubakar](doctor) on [the 21st](day)
    ive had [a cough](symptom) and [night sweats](symptom) for weeks
    get [emily](patient) a [dentist](specialty) at [smile studio](clinic)
    will [bupa](insurer) cover an [online](visit_format) [psychiatrist](specialty)
    i would rather see [doctor hall](doctor) [face to face](visit_format)
    slots [after 5 pm](time) at [the royal free](clinic)
    [my husband](patient) keeps getting [dizzy spells](symptom) and needs a [neurologist](specialty)
    is [professor klein](doctor) in network with [blue cross](insurer)
    confirm [9 15](time) [next monday](day) for [lucas](patient)
    can a [gp](specialty) look at this [rash](symptom) [over zoom](visit_format)
    does [dr silva](doctor) still work at [oak tree surgery](clinic)
    arrange a [home visit](visit_format) for [grandad](patient) on [wednesday](day)
    i switched to [cigna](insurer) please update my record
    [cardiologist](specialty) at [mount sinai](clinic) [february 10](day)
    something around [lunchtime](time) for my [sore throat](symptom)
    when is [the baby](patient) due to see [nurse jenkins](doctor)
    find an [eye doctor](specialty) for [blurred vision](symptom) under [kaiser](insurer)
    sorry i am running a bit late
    is [northside family health](clinic) seeing people [in person](visit_format) [this saturday](day)
    [11 am](time) works better for [my daughter](patient)
    put me on the waiting list for [dr van der berg](doctor)
    which [podiatrists](specialty) take [medicaid](insurer) these days
    i woke up with [a swollen knee](symptom) is [noon](time) available
    rebook [mr alvarez](patient) with the [audiologist](specialty) at [midday](time)
    directions to my appointment at [st thomas hospital](clinic)
    make [friday](day) a [telehealth](visit_format) visit instead
queries_sports_scores:
  types:
    team: "the club or national side asked about"
    opponent: "the side they played against"
    player: "the name of an athlete"
    competition: "a league, cup or tournament"
    sport: "the name of a sport"
    statistic: "the thing being counted, such as goals"
    when: "the day, year or season of play"
    venue: "the stadium or ground"
  sentences: |
    did [arsenal](team) beat [spurs](opponent) [last night](when)
    how many [goals](statistic) has [erling haaland](player) scored [this season](when)
    show me the [six nations](competition) [rugby](sport) table
    who is playing at [madison square garden](venue) [tonight](when)
    [lakers](team) score against the [celtics](opponent)
    most [wickets](statistic) in the [2019](when) [world cup](competition)
    is there any [tennis](sport) on [today](when)
    when do [real madrid](team) face [bayern](opponent) in the [champions league](competition)
    dont tell me i recorded it
    [caitlin clark](player) [assists](statistic) versus [seattle](opponent)
    have [india](team) ever won at [lords](venue)
    who won the [tour de france](competition) in [1998](when)
    latest [ice hockey](sport) results for the [maple leafs](team)
    how did [coco gauff](player) do at the [us open](competition)
    [home runs](statistic) hit at [fenway park](venue) [yesterday](when)
    are the [all blacks](team) ahead of [south africa](opponent)
    did [lewis hamilton](player) finish at [silverstone](venue)
    give me [sundays](when) [college football](sport) scores
    who leads the [nba](competition) in [rebounds](statistic)
    [celtic](team) away to [aberdeen](opponent) at [pittodrie](venue)
    is [shohei ohtani](player) starting for the [dodgers](team)
    follow [netball](sport) and [snooker](sport) for me
    how many [yellow cards](statistic) did [portugal](team) get against [morocco](opponent)
    final score at [old trafford](venue) on [saturday](when)
    where are [napoli](team) in [serie a](competition)
    career [touchdowns](statistic) for [patrick mahomes](player)
    any [cricket](sport) at [eden gardens](venue) [next week](when)
    has the second half started yet
    did the [packers](team) lose to [detroit](opponent) again
    [rory mcilroy](player) [birdies](statistic) at [the masters](competition)
    who took gold in [handball](sport) at the [olympics](competition)
    was [marta](player) sent off against [spain](opponent)
    alert me when [boca juniors](team) score at [la bombonera](venue)
    [baseball](sport) standings as of [this morning](when)
    what is the record for [aces](statistic) at [wimbledon](competition)
    who knocked [leeds united](team) out of the [fa cup](competition)
