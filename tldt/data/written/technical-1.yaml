technical_clinical_notes:
  types:
    diagnosis: "a disease or injury that a patient has"
    symptom: "a complaint or sign seen in a patient"
    medication: "a medicine, by generic or brand name"
    dosage: "the amount of a medicine given"
    diagnostic_test: "an examination, scan or laboratory assay"
    procedure: "an operation or other therapeutic intervention"
    body_part: "an organ or region of the body"
    clinician: "a named doctor, nurse or therapist"
    hospital: "a named hospital or clinic"
  sentences: |
    A retired welder with [chronic obstructive pulmonary disease](diagnosis) ([COPD](diagnosis)) presented on Tuesday with worsening [breathlessness](symptom) and a [productive cough](symptom).
    Dr [Anjali Raman](clinician) increased the [bisoprolol](medication) to [5 mg](dosage) because the [palpitations](symptom) had continued overnight.
    [Computed tomography](diagnostic_test) of the [abdomen](body_part) confirmed [appendicitis](diagnosis), and consent was obtained for [laparoscopic appendectomy](procedure).
    She was transferred from [Raigmore Hospital](hospital) to [Aberdeen Royal Infirmary](hospital) for urgent [coronary artery bypass grafting](procedure).
    He denies [fever](symptom), [night sweats](symptom) and [weight loss](symptom), but has recently returned from Bangladesh.
    Current treatment comprises [metformin](medication) ([1 g](dosage) twice daily) and [Lantus](medication) ([18 units](dosage) at bedtime).
    The family were updated by telephone and are content with the plan for discharge tomorrow.
    On examination there was [swelling](symptom) of the [left calf](body_part), and [Doppler ultrasound](diagnostic_test) showed [deep vein thrombosis](diagnosis).
    [Okafor](clinician) performed the [hemiarthroplasty](procedure) without incident, assisted by the visiting registrar, [Lena Voss](clinician).
    Records from the [Mayo Clinic](hospital) document [Crohn's disease](diagnosis) of the [terminal ileum](body_part), previously controlled with [infliximab](medication).
    Please repeat the [full blood count](diagnostic_test) and [liver function tests](diagnostic_test) before restarting [methotrexate](medication) at [15 mg](dosage) weekly.
    [Numbness](symptom) in the [right thumb](body_part) resolved within six weeks of [carpal tunnel release](procedure), and she has resumed work at Tesco.
    Given the [photophobia](symptom) and [vomiting](symptom), [ceftriaxone](medication) was started empirically for suspected [bacterial meningitis](diagnosis).
    An [electrocardiogram](diagnostic_test) ([ECG](diagnostic_test)) recorded at [St Vincent's Hospital](hospital) revealed [atrial fibrillation](diagnosis) at 140 beats per minute.
    Past history includes [tonsillectomy](procedure) in childhood, [gout](diagnosis), [hypothyroidism](diagnosis) and an uncomplicated [caesarean section](procedure) in 2011.
    The ward nurse, [Tomasz Wrobel](clinician), gave [400 micrograms](dosage) of [naloxone](medication), after which the [drowsiness](symptom) rapidly improved.
    Mrs Hartley describes [burning pain](symptom) behind the [sternum](body_part) that has not responded to [omeprazole](medication).
    He lives alone in a first-floor flat and was fully independent before this admission.
    [Magnetic resonance imaging](diagnostic_test) demonstrated lesions in the [cerebellum](body_part) and [spinal cord](body_part), consistent with [multiple sclerosis](diagnosis).
    Should the [wheeze](symptom) return, give [two puffs](dosage) of [Ventolin](medication) and contact [Sheffield Children's Hospital](hospital).
    [Haemodialysis](procedure) will continue three times a week under Professor [Miriam Adler](clinician) at [Toronto General](hospital).
    A [punch biopsy](diagnostic_test) taken from the [scalp](body_part) was reported as showing [basal cell carcinoma](diagnosis) with clear margins.
technical_drug_trials:
  types:
    study_drug: "a medicine given in a trial"
    indication: "the illness that a treatment is meant for"
    adverse_event: "a harmful effect recorded during treatment"
    trial_name: "the name of a clinical study"
    sponsor: "a company or charity funding a study"
    regulator: "an agency that approves medicines"
    endpoint: "an outcome measured to judge a treatment"
    sample_size: "the number of participants, without the noun"
    study_design: "a way of arranging or controlling a study"
  sentences: |
    In [KEYNOTE-024](trial_name), [pembrolizumab](study_drug) prolonged [progression-free survival](endpoint) among previously untreated patients with [non-small-cell lung cancer](indication).
    We enrolled [612](sample_size) adults with [plaque psoriasis](indication) in a [double-blind](study_design), [placebo-controlled](study_design) study at sites across Poland.
    The commonest reasons for stopping [semaglutide](study_drug) were [nausea](adverse_event), [diarrhoea](adverse_event) and [constipation](adverse_event), mostly during dose escalation.
    [AstraZeneca](sponsor) submitted the results of [DAPA-HF](trial_name) to the [European Medicines Agency](regulator) ([EMA](regulator)) later that year.
    [Dexamethasone](study_drug) reduced [28-day mortality](endpoint) in ventilated patients with [COVID-19](indication), according to the [open-label](study_design) [RECOVERY](trial_name) trial.
    Written informed consent was obtained from every participant before any screening activity took place.
    After two reports of [liver injury](adverse_event), the [FDA](regulator) asked [Pfizer](sponsor) to suspend recruitment pending review.
    Secondary outcomes included [overall survival](endpoint) ([OS](endpoint)), [objective response rate](endpoint) and [quality of life](endpoint) at one year.
    A [crossover](study_design) comparison of [sumatriptan](study_drug) and [naproxen](study_drug) was completed by [forty-eight](sample_size) volunteers with [migraine](indication).
    Funding came from the [Wellcome Trust](sponsor), while [Novartis](sponsor) supplied [Coartem](study_drug) and had no role in the analysis.
    [Neutropenia](adverse_event) was more frequent with [palbociclib](study_drug) plus [letrozole](study_drug), although few women needed admission to hospital.
    [Health Canada](regulator) accepted [time to relapse](endpoint) as the main evidence of efficacy in [schizophrenia](indication).
    The [ISIS-2](trial_name) investigators used a [factorial design](study_design) to test [streptokinase](study_drug) and [aspirin](study_drug) in [17,187](sample_size) patients.
    Of the [230](sample_size) children treated for [atopic dermatitis](indication), a small minority developed [conjunctivitis](adverse_event) or [injection-site reactions](adverse_event).
    Writing in The Lancet, Helen Marsh questioned whether [viral load](endpoint) alone could justify approval of [molnupiravir](study_drug).
    [Cancer Research UK](sponsor) supported the [multi-arm](study_design) [STAMPEDE](trial_name) platform, which evaluated [abiraterone](study_drug) in men starting long-term treatment.
    Missing values were few and were distributed evenly between the two groups at every visit.
    Because [rofecoxib](study_drug) raised the risk of [myocardial infarction](adverse_event), [Merck](sponsor) halted [APPROVe](trial_name) ahead of schedule.
    The [MHRA](regulator) and [Swissmedic](regulator) both considered a [single-arm](study_design) study of [35](sample_size) infants insufficient for a licence.
    For [rheumatoid arthritis](indication), [baricitinib](study_drug) improved the [ACR20 response](endpoint) at the cost of more [herpes zoster](adverse_event).
technical_epidemiology:
  types:
    disease: "an illness occurring in a population"
    pathogen: "a virus, bacterium or parasite causing illness"
    vector: "an animal that transmits an infection"
    risk_factor: "an exposure or habit that makes illness likelier"
    country: "a sovereign state, by name"
    locality: "a named city, district or province"
    health_agency: "a named public health body"
    measure: "a kind of rate or ratio describing illness"
    date: "a calendar day, month or year"
  sentences: |
    The [incidence](measure) of [dengue](disease) in [Recife](locality) doubled during [2015](date), following the spread of [Aedes aegypti](vector) into new suburbs.
    On [8 August 2014](date), the [World Health Organization](health_agency) ([WHO](health_agency)) declared the [Ebola](disease) epidemic an international emergency.
    [Smoking](risk_factor), [obesity](risk_factor) and [physical inactivity](risk_factor) together explain much of the regional variation in [stroke](disease) [mortality](measure).
    Isolates of [Vibrio cholerae](pathogen) from [Haiti](country) closely resembled strains then circulating in [Nepal](country), as sequencing later showed.
    [Tsetse flies](vector) carry [Trypanosoma brucei](pathogen), the cause of [sleeping sickness](disease), along the wooded rivers of northern [Uganda](country).
    Interviewers visited each household twice and recorded the ages of everyone who had slept there.
    The [Robert Koch Institute](health_agency) traced the [Escherichia coli](pathogen) outbreak around [Hamburg](locality) to [eating raw sprouts](risk_factor).
    Among shipyard workers with [asbestos exposure](risk_factor), the [odds ratio](measure) ([OR](measure)) for [mesothelioma](disease) remained high after adjustment.
    By [March 2019](date), [measles](disease) had reached every region of [Madagascar](country), including the capital, [Antananarivo](locality).
    [Lyme disease](disease) follows transmission of [Borrelia burgdorferi](pathogen) by [black-legged ticks](vector), which are abundant throughout [Connecticut](locality).
    A team from Oxford University estimated the [basic reproduction number](measure) of [SARS-CoV-2](pathogen) from early cases in [Wuhan](locality).
    [Overcrowding](risk_factor) and [malnutrition](risk_factor) sustain a high [prevalence](measure) of [tuberculosis](disease) in the prisons of [Peru](country).
    The [CDC](health_agency) recovered [West Nile virus](pathogen) from [Culex mosquitoes](vector) trapped in [Queens](locality) in [September 1999](date).
    With a [case fatality rate](measure) above seventy per cent, [Nipah virus](pathogen) remains a priority for surveillance in [Bangladesh](country).
    [Public Health Scotland](health_agency) attributed the rise in [hepatitis C](disease) in [Glasgow](locality) chiefly to [needle sharing](risk_factor).
    Reporting delays mean that the figures for the most recent weeks will probably be revised upwards.
    John Snow mapped deaths from [cholera](disease) in [Soho](locality) in [1854](date), long before the responsible organism was widely accepted.
    Where [sandflies](vector) breed near dwellings, [sleeping outdoors](risk_factor) raises the [attack rate](measure) of [visceral leishmaniasis](disease) considerably.
    [Plasmodium falciparum](pathogen) with reduced drug sensitivity has been documented in [Cambodia](country), [Thailand](country) and [Rwanda](country).
    The [Pan American Health Organization](health_agency) verified the elimination of [rubella](disease) from the region in [April 2015](date).
technical_dentistry:
  types:
    tooth: "a particular tooth or class of teeth"
    oral_tissue: "a tissue or bone of the mouth"
    oral_condition: "a disease or defect of teeth or mouth"
    treatment: "a dental operation or therapy"
    restorative_material: "a substance used to fill or rebuild teeth"
    instrument: "a tool used by a dentist"
    manufacturer: "a company making dental supplies"
    duration: "a length of time"
  sentences: |
    Deep [caries](oral_condition) in the [lower first molar](tooth) had reached the [pulp](oral_tissue), making [root canal therapy](treatment) unavoidable.
    Crowns of [zirconia](restorative_material) and [lithium disilicate](restorative_material) ([Ivoclar](manufacturer), Liechtenstein) showed similar survival after [five years](duration).
    An [ultrasonic scaler](instrument) and [Gracey curettes](instrument) were used for [root planing](treatment) in all patients with [periodontitis](oral_condition).
    Etch the [enamel](oral_tissue) for [30 seconds](duration), rinse thoroughly, and place the [composite resin](restorative_material) in thin increments.
    Recurrent [pericoronitis](oral_condition) is the usual reason for [extraction](treatment) of a partly erupted [wisdom tooth](tooth).
    Anxious patients often benefit from a short first appointment at which nothing is done except talking.
    [Mineral trioxide aggregate](restorative_material) ([MTA](restorative_material)), supplied by [Dentsply Sirona](manufacturer), encouraged new [dentine](oral_tissue) to form after [pulpotomy](treatment).
    Years of [bruxism](oral_condition) had flattened the [canines](tooth) and [premolars](tooth) and cracked two old [amalgam](restorative_material) fillings.
    [Straumann](manufacturer) advises waiting [six weeks](duration) after [implant placement](treatment) when the [alveolar bone](oral_tissue) is of good quality.
    A [periodontal probe](instrument) passed easily beneath the [gingiva](oral_tissue) on the palatal side of the [upper left central incisor](tooth).
    Dr Sato referred the patient for [excision](treatment) of a patch of [leukoplakia](oral_condition) on the [buccal mucosa](oral_tissue).
    Once isolated with a [rubber dam](instrument), the canals were shaped with [rotary files](instrument) and sealed with [gutta-percha](restorative_material).
    [Glass ionomer cement](restorative_material) from [GC Corporation](manufacturer) performed well in [primary molars](tooth) over [24 months](duration) of observation.
    Severe [malocclusion](oral_condition) with a short [mandible](oral_tissue) may require [orthognathic surgery](treatment) once growth has finished.
    The British Dental Association notes that [dry socket](oral_condition) usually settles within [ten days](duration) of onset.
    Each [curing light](instrument) was checked against a reference unit lent by [3M](manufacturer) before the study began.
    Mild [fluorosis](oral_condition) of the [lateral incisors](tooth) responded to [microabrasion](treatment) followed by [a fortnight](duration) of [bleaching](treatment).
    Avoid pressing the [elevator](instrument) against the [second premolar](tooth), since its [periodontal ligament](oral_tissue) is easily bruised.
technical_veterinary_medicine:
  types:
    animal: "a species or kind of animal"
    breed: "a named breed of domestic animal"
    animal_disease: "an illness or disorder of animals"
    clinical_sign: "an observable sign of illness"
    veterinary_drug: "a medicine given to animals"
    infectious_agent: "a microbe or parasite that infects animals"
    age: "how old an animal is"
    institution: "a named college, laboratory or public body"
  sentences: |
    A [nine-year-old](age) [Dobermann](breed) was referred to the [Royal Veterinary College](institution) with [syncope](clinical_sign) caused by [dilated cardiomyopathy](animal_disease).
    [Staphylococcus aureus](infectious_agent) was the leading cause of [mastitis](animal_disease) in both the [Holstein](breed) and the [Jersey](breed) herds.
    In [cats](animal), [hyperthyroidism](animal_disease) typically produces [polyphagia](clinical_sign) and [weight loss](clinical_sign), both of which resolve with [methimazole](veterinary_drug).
    [Ivermectin](veterinary_drug) can provoke [tremors](clinical_sign) and [ataxia](clinical_sign) in [Border Collies](breed) that carry a particular transporter mutation.
    The [Pirbright Institute](institution) confirmed [bluetongue](animal_disease) in [sheep](animal) and [cattle](animal) on three holdings in Kent.
    Owners should be given a written estimate of costs before any patient is admitted overnight.
    [Foals](animal) younger than [four months](age) are especially vulnerable to [pneumonia](animal_disease) caused by [Rhodococcus equi](infectious_agent).
    Resistance of [Haemonchus contortus](infectious_agent) to [fenbendazole](veterinary_drug) and [levamisole](veterinary_drug) is now widespread among [goats](animal) in Queensland.
    The [Shetland pony](breed), aged [fourteen](age), showed marked [lameness](clinical_sign) and was given [phenylbutazone](veterinary_drug) for presumed [laminitis](animal_disease).
    [African swine fever](animal_disease) ([ASF](animal_disease)) in [wild boar](animal) must be notified to the [World Organisation for Animal Health](institution).
    Researchers at [Cornell University](institution) detected [canine parvovirus](infectious_agent) in [raccoons](animal) that had died with [bloody diarrhoea](clinical_sign).
    [Broilers](animal) were challenged with [Eimeria tenella](infectious_agent) at [21 days](age) of age and then treated for a week with [toltrazuril](veterinary_drug).
    [Maine Coons](breed) and [Ragdolls](breed) intended for breeding should be screened annually for [hypertrophic cardiomyopathy](animal_disease).
    Bella, a [six-month-old](age) [rabbit](animal), developed a [head tilt](clinical_sign) and tested positive for [Encephalitozoon cuniculi](infectious_agent).
    Neither [Metacam](veterinary_drug) nor [gabapentin](veterinary_drug) fully relieved the [stiffness](clinical_sign) in this elderly [Labrador Retriever](breed) with [osteoarthritis](animal_disease).
    According to the [USDA](institution), [sudden death](clinical_sign) may be the only indication of [avian influenza](animal_disease) in [turkeys](animal).
    All pens were washed, disinfected and left empty for a week between successive batches.
    Sedation of [ferrets](animal) with [medetomidine](veterinary_drug) is reliably reversed by [atipamezole](veterinary_drug), although [hypothermia](clinical_sign) may persist for some hours.
