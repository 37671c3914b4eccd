technical_mathematics:
  types:
    theorem: "a named result that has been proved"
    conjecture: "a named statement proposed without proof"
    mathematician: "a person who does mathematics"
    branch: "a field of mathematics"
    mathematical_object: "a kind of number, space, function or structure"
    proof_technique: "a method of mathematical argument"
    award: "a named prize or medal"
    university: "a named university or research institute"
  sentences: |
    [Andrew Wiles](mathematician) proved [Fermat's Last Theorem](theorem) at [Princeton](university) by studying [elliptic curves](mathematical_object) and [modular forms](mathematical_object).
    The [Riemann hypothesis](conjecture), central to [analytic number theory](branch), would sharpen the error term in the [prime number theorem](theorem).
    We show by [induction](proof_technique) that every finite [tree](mathematical_object) has one fewer edge than it has vertices.
    [Maryam Mirzakhani](mathematician) of [Stanford University](university) received the [Fields Medal](award) for her work on [Riemann surfaces](mathematical_object).
    In [functional analysis](branch), the [Hahn–Banach theorem](theorem) is usually derived from [Zorn's lemma](theorem).
    The remaining cases are similar and are left as an exercise for the reader.
    [Cantor](mathematician) used [diagonalisation](proof_technique) to establish that the [real numbers](mathematical_object) cannot be listed.
    Neither [Goldbach's conjecture](conjecture) nor the [twin prime conjecture](conjecture) has yielded to [sieve methods](proof_technique) alone.
    The [Abel Prize](award) went to [Karen Uhlenbeck](mathematician) in 2019 for contributions to [geometric analysis](branch).
    [Erdős](mathematician) popularised the [probabilistic method](proof_technique), now a standard tool in [combinatorics](branch) and [graph theory](branch).
    By the [spectral theorem](theorem), any real [symmetric matrix](mathematical_object) admits an [orthonormal basis](mathematical_object) of [eigenvectors](mathematical_object).
    [Paul Cohen](mathematician) invented [forcing](proof_technique) to show that the [continuum hypothesis](conjecture) ([CH](conjecture)) is independent of the usual axioms.
    A seminar at the [University of Bonn](university) introduced [perfectoid spaces](mathematical_object) to students of [arithmetic geometry](branch).
    The [four colour theorem](theorem) for [planar graphs](mathematical_object) was settled by [exhaustive case analysis](proof_technique) on an IBM computer.
    [Emmy Noether](mathematician) reshaped [abstract algebra](branch) at [Göttingen](university) through her treatment of [rings](mathematical_object) and [ideals](mathematical_object).
    Arguing by [contradiction](proof_technique), suppose that the [polynomial](mathematical_object) has no root, and then apply [Liouville's theorem](theorem).
    The [Clay Mathematics Institute](university) offers a [Millennium Prize](award) for a resolution of the [Hodge conjecture](conjecture).
    [Terence Tao](mathematician) obtained a partial result on the [Collatz conjecture](conjecture) using ideas from [probability theory](branch).
    Every [continuous function](mathematical_object) on a [compact set](mathematical_object) attains its maximum, according to the [extreme value theorem](theorem).
    Our notation follows that of the previous chapter, except where this would cause confusion.
    [Shing-Tung Yau](mathematician), later a winner of the [Wolf Prize](award), brought [partial differential equations](mathematical_object) to bear on [differential geometry](branch).
    [Infinite descent](proof_technique) shows that no [rational number](mathematical_object) has a square equal to two.
    Few specialists outside [Kyoto University](university) accept the proof of the [abc conjecture](conjecture) announced by [Mochizuki](mathematician).
    [Brouwer's fixed-point theorem](theorem) follows quickly in [algebraic topology](branch) once the [homology groups](mathematical_object) of a [sphere](mathematical_object) are known.
    [Double counting](proof_technique) gives the [handshaking lemma](theorem) in a single line, with no further machinery.
    [James Maynard](mathematician) was awarded the [Cole Prize](award) for results on gaps between [primes](mathematical_object).
    [Category theory](branch) treats [groups](mathematical_object), [vector spaces](mathematical_object) and [manifolds](mathematical_object) in one common language.
    The second edition, published by Springer, adds the [dominated convergence theorem](theorem) and a chapter on [ergodic theory](branch).
    [Maryna Viazovska](mathematician), now at [EPFL](university), identified the densest [sphere packing](mathematical_object) in eight dimensions.
    The [Birch and Swinnerton-Dyer conjecture](conjecture) predicts a rank from the behaviour of an associated [L-function](mathematical_object).
technical_statistics:
  types:
    hypothesis_test: "a procedure for testing statistical significance"
    distribution: "a named probability distribution"
    model: "a kind of statistical model"
    estimation_method: "a technique for fitting or estimating"
    statistic: "a kind of summary number computed from data"
    problem: "a bias or violation that harms an analysis"
    software: "a named program or package"
    person: "a named individual"
  sentences: |
    Groups were compared with the [Mann–Whitney U test](hypothesis_test), and results are given as [median](statistic) and [interquartile range](statistic) ([IQR](statistic)).
    Because of [overdispersion](problem), we replaced the [Poisson](distribution) with a [negative binomial distribution](distribution) for the counts.
    [Linear mixed models](model) were fitted by [restricted maximum likelihood](estimation_method) ([REML](estimation_method)) using [lme4](software) in [R](software).
    [William Gosset](person) derived the [t distribution](distribution) while working with small samples at Guinness.
    The [Breusch–Pagan test](hypothesis_test) indicated [heteroscedasticity](problem), so robust [standard errors](statistic) are reported throughout.
    Plot the raw data first, since a single mistyped value can distort everything that follows.
    [Bradley Efron](person) proposed the [bootstrap](estimation_method) as a general way to obtain [confidence intervals](statistic).
    A large [variance inflation factor](statistic) signals [multicollinearity](problem), for which [ridge regression](model) is one remedy.
    [Stan](software) samples the posterior by [Hamiltonian Monte Carlo](estimation_method), here with a [half-Cauchy](distribution) prior on the scale.
    When expected counts are small, [Fisher's exact test](hypothesis_test) is preferable to the [chi-squared test](hypothesis_test).
    [Hazard ratios](statistic) came from a [Cox model](model), adjusted for age to limit [confounding](problem).
    [Donald Rubin](person) developed [multiple imputation](estimation_method) to deal with [non-response](problem) in large household surveys.
    The [Weibull distribution](distribution) reduces to the [exponential](distribution) when its shape parameter equals one.
    An [ARIMA](model) specification removed the [autocorrelation](problem), as the [Ljung–Box test](hypothesis_test) on the residuals confirmed.
    Analyses were run in [Stata](software) and checked independently in [SAS](software) by [Priya Nair](person).
    [Gaussian mixture models](model) are commonly fitted with the [EM algorithm](estimation_method), which may stop at a local optimum.
    For a [log-normal](distribution) variable, the [mean](statistic) always exceeds the [mode](statistic), sometimes by a wide margin.
    [Abraham Wald](person) recognised the [survivorship bias](problem) in damage records from returning bombers.
    [SPSS](software) prints [Levene's test](hypothesis_test) automatically alongside the independent-samples [t-test](hypothesis_test), together with each [p-value](statistic).
    The full questionnaire and the coding scheme are reproduced in the appendix to this report.
    [Ordinary least squares](estimation_method) ([OLS](estimation_method)) is inconsistent under [endogeneity](problem), however large the sample becomes.
    We selected the [logistic regression](model) with the lowest [Akaike information criterion](statistic) to guard against [overfitting](problem).
    A [beta](distribution) prior combined with a [binomial](distribution) likelihood gives a posterior in closed form.
    [Karl Pearson](person) favoured the [method of moments](estimation_method), which [Ronald Fisher](person) criticised as inefficient.
    The [Shapiro–Wilk test](hypothesis_test) rejected the [normal distribution](distribution), mainly because of high [skewness](statistic).
    [Generalised additive models](model) in [mgcv](software) captured the seasonal pattern in the Danish records.
    [Measurement error](problem) pulls the [correlation coefficient](statistic) toward zero, as [Spearman](person) pointed out in 1904.
    Survival in the two cohorts was obtained by the [Kaplan–Meier method](estimation_method) and compared by the [log-rank test](hypothesis_test).
    [JAGS](software) uses [Gibbs sampling](estimation_method), which mixes slowly for this [hidden Markov model](model).
    Annual flood maxima follow a [Gumbel distribution](distribution) reasonably well, although [censoring](problem) affects the earliest years.
technical_computing_research:
  types:
    task: "a problem that a system is built to solve"
    method: "a general algorithm, architecture or training technique"
    system: "a specific named model or program"
    dataset: "a named collection of data or benchmark"
    metric: "a measure of how well a system performs"
    hardware: "a named processor or computing device"
    conference: "a named scientific meeting"
    lab: "a university or company doing research"
    author: "a named researcher"
  sentences: |
    [ResNet-50](system) uses [skip connections](method) to improve [top-1 accuracy](metric) for [image classification](task) on [ImageNet](dataset).
    [Vaswani](author) and colleagues at [Google](lab) presented the [Transformer](method) at [NeurIPS](conference), initially for [machine translation](task).
    We report [word error rate](metric) ([WER](metric)) for [Whisper](system) on both test splits of [LibriSpeech](dataset).
    Training took three days on eight [A100](hardware) cards, with [gradient clipping](method) and [dropout](method) enabled.
    [DeepMind](lab) combined [reinforcement learning](method) with [Monte Carlo tree search](method) to build [AlphaGo](system).
    We thank the anonymous referees for comments that greatly improved the presentation of this paper.
    For [object detection](task), [YOLOv5](system) trades some [mean average precision](metric) for lower [latency](metric) on a [Jetson Nano](hardware).
    [Knowledge distillation](method) lets [DistilBERT](system) retain most of its teacher's performance on [GLUE](dataset).
    [Ronneberger](author) of the [University of Freiburg](lab) introduced [U-Net](system) for [biomedical segmentation](task) at [MICCAI](conference).
    [BLEU](metric) and [ROUGE](metric) correlate poorly with human judgements of [abstractive summarisation](task), especially on [XSum](dataset).
    After [quantisation](method), [Llama 2](system) runs on a [Raspberry Pi 5](hardware) with only slightly worse [perplexity](metric).
    The [Cityscapes](dataset) benchmark, described at [CVPR](conference), contains street scenes from fifty cities, mostly in Germany.
    [Support vector machines](method) ([SVMs](method)) remain competitive for [spam filtering](task) when labelled examples are scarce.
    [Diego Ongaro](author) and [John Ousterhout](author) of [Stanford](lab) sought a more understandable approach to [distributed consensus](task).
    On [MS MARCO](dataset), [ColBERT](system) achieves a higher [mean reciprocal rank](metric) than [BM25](method) in [passage retrieval](task).
    The [Z3](system) solver from [Microsoft Research](lab) applies [clause learning](method) to problems in [program verification](task).
    [Throughput](metric) on the [TPU v4](hardware) was roughly forty times that of a single [Xeon Gold 6248](hardware).
    [Data augmentation](method) reduced the [error rate](metric) on [CIFAR-10](dataset) but made little difference on [MNIST](dataset).
    A tutorial at [ICML](conference) by [Chelsea Finn](author) surveyed [meta-learning](method) for [robotic manipulation](task).
    Our findings may not carry over to other languages or to much longer documents.
    [AlphaFold](system) transformed [protein structure prediction](task) after being trained on the [Protein Data Bank](dataset).
    [Beam search](method) improves [exact match](metric) for [semantic parsing](task), though gains on [Spider](dataset) are modest.
    Researchers from [Inria](lab) demonstrated real-time [novel view synthesis](task) with [Gaussian splatting](method) at [SIGGRAPH](conference).
    [Krizhevsky](author) trained [AlexNet](system) on two [GTX 580](hardware) boards at the [University of Toronto](lab).
    We cast [coreference resolution](task) as [question answering](task) and observe a higher [F1 score](metric) on [OntoNotes](dataset).
    [Contrastive learning](method) on captioned pictures allows [CLIP](system), released by [OpenAI](lab), to recognise unseen categories.
    The National Science Foundation funded this work on [motion planning](task) at [Carnegie Mellon](lab).
    [Simulated annealing](method) and [genetic algorithms](method) give comparable [makespan](metric) for [job-shop scheduling](task).
    Following [Kipf](author) and [Welling](author), we evaluate [graph convolutional networks](method) for [node classification](task) on [Cora](dataset).
    An earlier version, which omitted the [speaker diarisation](task) experiments, appeared at [Interspeech](conference) last year.
technical_cybersecurity:
  types:
    malware: "a named malicious program"
    threat_actor: "a named hacking or criminal group"
    vulnerability: "a specific named or numbered security flaw"
    attack_type: "a general kind of attack"
    affected_product: "a named software or hardware product"
    defence: "a general protective measure or control"
    security_vendor: "a company that investigates or prevents attacks"
    government_body: "a named public agency or police force"
    victim: "a named organisation that was attacked"
  sentences: |
    [NotPetya](malware), attributed to [Sandworm](threat_actor), halted operations at [Maersk](victim) and [Merck](victim) in June 2017.
    [Log4Shell](vulnerability) ([CVE-2021-44228](vulnerability)) exposed countless applications that depended on [Apache Log4j](affected_product) for routine logging.
    [CISA](government_body) recommends [multi-factor authentication](defence) ([MFA](defence)) as the best protection against [credential stuffing](attack_type).
    [Mandiant](security_vendor) discovered the [Sunburst](malware) backdoor in signed updates for [SolarWinds Orion](affected_product).
    [Equifax](victim) was breached because [CVE-2017-5638](vulnerability) remained unfixed on a server running [Struts](affected_product).
    Staff should report anything unusual promptly, even if they are unsure whether it matters.
    The [FBI](government_body) blamed the [Lazarus Group](threat_actor) for the destructive intrusion at [Sony Pictures](victim).
    [Parameterised queries](defence) prevent [SQL injection](attack_type), while [output encoding](defence) addresses [cross-site scripting](attack_type) ([XSS](attack_type)).
    [Mirai](malware) recruited cameras and routers for a [distributed denial of service](attack_type) against [Dyn](victim).
    [Heartbleed](vulnerability) leaked memory from servers using [OpenSSL](affected_product), making [key rotation](defence) necessary afterwards.
    According to [CrowdStrike](security_vendor), [Fancy Bear](threat_actor) gains initial access mainly through [spear phishing](attack_type).
    [Europol](government_body) and the [Bundeskriminalamt](government_body) coordinated the takedown of [Emotet](malware) across several countries.
    [Offline backups](defence) and [network segmentation](defence) limited the damage that [LockerGoga](malware) could do at [Norsk Hydro](victim).
    [Kaspersky](security_vendor) and [Symantec](security_vendor) both analysed [Stuxnet](malware), which tampered with projects in [Siemens Step 7](affected_product).
    [Hafnium](threat_actor) exploited [ProxyLogon](vulnerability) to read mail stored on [Microsoft Exchange](affected_product) servers.
    [Rate limiting](defence) slows [brute-force attacks](attack_type) but does little against [password spraying](attack_type) from many addresses.
    Marcus Hutchins registered a domain that stopped [WannaCry](malware) from encrypting more [Windows 7](affected_product) machines.
    [Scattered Spider](threat_actor) relied on [social engineering](attack_type) of help desks to enter [MGM Resorts](victim).
    [Spectre](vulnerability) and [Meltdown](vulnerability) prompted stricter [site isolation](defence) in [Chrome](affected_product) and other browsers.
    No customer records appear to have been copied, although the investigation is still under way.
    [ESET](security_vendor) worked with [CERT-UA](government_body) to neutralise [Industroyer2](malware) before it could interrupt the power supply.
    [Certificate pinning](defence) makes a [man-in-the-middle attack](attack_type) much harder on untrusted wireless networks.
    The [British Library](victim) consulted the [National Cyber Security Centre](government_body) after [Rhysida](threat_actor) published its stolen files.
    [Cl0p](threat_actor) stole data from hundreds of users of [MOVEit Transfer](affected_product) by way of [CVE-2023-34362](vulnerability).
    [Pegasus](malware) was found on the [iPhones](affected_product) of journalists in Mexico, Hungary and India.
    [Sophos](security_vendor) observed [QakBot](malware) arriving through [malvertising](attack_type), and advises [application allowlisting](defence) on all workstations.
    Administrators of [NetScaler](affected_product) appliances should end all sessions after [patching](defence) for [Citrix Bleed](vulnerability).
    The [Department of Justice](government_body) recovered part of the ransom that [Colonial Pipeline](victim) paid to [DarkSide](threat_actor).
    [Typosquatting](attack_type) and [dependency confusion](attack_type) both target developers, and [code signing](defence) is only a partial answer.
    [Qualys](security_vendor) disclosed [PwnKit](vulnerability), which had been present in default installations of [Ubuntu](affected_product) for years.
technical_databases:
  types:
    database_system: "a named database product or engine"
    data_structure: "a way of organising stored data"
    operation: "a kind of query or maintenance action"
    isolation_level: "a consistency guarantee given to transactions"
    anomaly: "an error or fault in concurrent data handling"
    language: "a named query or programming language"
    file_format: "a named format for data files"
    data_size: "an amount of data in bytes"
    vendor: "a company selling database products or services"
  sentences: |
    [PostgreSQL](database_system) defaults to [read committed](isolation_level), which prevents [dirty reads](anomaly) but still permits [lost updates](anomaly).
    [RocksDB](database_system), written in [C++](language), keeps its data in a [log-structured merge tree](data_structure) ([LSM tree](data_structure)).
    [DuckDB](database_system) completed the [aggregation](operation) over [40 GB](data_size) of [Parquet](file_format) on an ordinary laptop.
    Under [snapshot isolation](isolation_level), two transactions can each check a constraint and together produce [write skew](anomaly).
    [Oracle](vendor) acquired [MySQL](database_system) when it bought [Sun Microsystems](vendor), prompting Michael Widenius to start [MariaDB](database_system).
    The maintenance window begins at midnight, and users should expect brief interruptions until morning.
    Each page of the [B-tree](data_structure) occupies [16 KB](data_size), so a [range scan](operation) touches few blocks.
    Queries for [Neo4j](database_system) are written in [Cypher](language), whereas most triple stores accept [SPARQL](language).
    [Amazon](vendor) designed [DynamoDB](database_system) to offer [eventual consistency](isolation_level) by default, at the risk of [stale reads](anomaly).
    A [Bloom filter](data_structure) of just [2 MB](data_size) avoids most disk accesses during a [point lookup](operation).
    The nightly [bulk load](operation) converts [CSV](file_format) and [JSON](file_format) exports into [Avro](file_format) with a [Python](language) script.
    [Spanner](database_system) provides [strict serialisability](isolation_level) across continents by relying on the atomic clocks that [Google](vendor) operates.
    If the [hash table](data_structure) exceeds [512 MiB](data_size), the [join](operation) spills to disk and slows markedly.
    [IBM](vendor) developed [SQL](language) for [System R](database_system), building on the relational ideas of Edgar Codd.
    [Deadlocks](anomaly) became frequent after we moved to [repeatable read](isolation_level), and each one forces a [rollback](operation).
    [Redis](database_system) implements sorted sets with a [skip list](data_structure) and runs server-side scripts in [Lua](language).
    [Compaction](operation) in [Cassandra](database_system) temporarily needed an extra [1.5 TB](data_size) on each node.
    [Elastic](vendor) builds [Elasticsearch](database_system) around an [inverted index](data_structure), which makes [full-text search](operation) fast.
    [Phantom reads](anomaly) disappear at the [serializable](isolation_level) level, though throughput may suffer under contention.
    Nobody should change the production settings without first recording the reason in the ticket.
    [MongoDB](database_system) stores documents as [BSON](file_format) and limits each of them to [16 MB](data_size).
    After a crash, [SQLite](database_system) consults the [write-ahead log](data_structure) ([WAL](data_structure)) before allowing another [checkpoint](operation).
    [Microsoft](vendor) extended [SQL Server](database_system) so that [T-SQL](language) procedures can return [XML](file_format) directly.
    A network partition during [failover](operation) left the Frankfurt cluster in a [split-brain](anomaly) state for ten minutes.
    [Cloudera](vendor) recommends [ORC](file_format) for [Hive](database_system) tables larger than [a terabyte](data_size).
    Without an [R-tree](data_structure), every spatial request degenerates into a [full table scan](operation) followed by a [sort](operation).
    [Causal consistency](isolation_level) is weaker than [linearisability](isolation_level) but remains achievable when replicas cannot communicate.
    [Datomic](database_system) is implemented in [Clojure](language) and queried with a dialect of [Datalog](language).
    [Bitmap indexes](data_structure) suit columns with few distinct values but make each [update](operation) or [delete](operation) expensive.
    [Cockroach Labs](vendor) reports that restoring [300 gigabytes](data_size) into [CockroachDB](database_system) took under an hour.
