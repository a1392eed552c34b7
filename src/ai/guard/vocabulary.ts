/** What each word is about. A word also stands for its regular inflections, unless one of those is listed itself. */
export const VOCABULARY = {
  /** Parts of a document. The words before one only name it: "the risk entry". */
  holder: `anchor array assembly attribute cross-reference definition description diagram element entry field flag
    fragment href id identifier ids label layer link list metadata model name namespace node object param parameter
    placeholder pointer prop property reference remark section string tag timestamp title token uri url uuid value`,
  /** What a document may conform to. */
  standard: `allowed-values cardinality constraint datatype format iso-8601 json markdown markup metapath metaschema
    oscal parse parser pattern re-validate regex resolver revalidate rfc schema schema-valid spec specification
    structural structurally structure syntactically syntax uniqueness validate validation validator well-formed
    well-formedness xml xpath xsd yaml`,
  /** The rest of what is only said of documents. */
  document: `alphanumeric ascii back-matter base64 bash blank bold bom boolean brace bracket camelcase capitalization
    capitalized case-sensitive character citation cli colon column comma commonmark console crlf dangle dangling
    delimited delimiter deprecated dialect diff digit directive doctype duplicate editor empty encoded encoding enum
    error excerpt file filename folder html hyphen import indent indentation index integer italics js jsonc keyword
    lexical lowercase malformed md md5 message misplaced misspelled misspelt multiline nested newline null numeric
    offset orphaned paragraph passage path plaintext plural prefix quotation re-run rerun resolvable serialization sh
    sha-256 sha-512 shell sibling singular slash spelling stdin stdout subgroup suffix tbd timezone todo ts txt typo
    undeclared undefined underscore unescaped unicode unquoted unresolved untitled unverifiable uppercase urn utf-8
    warning whitespace yml`,
  /** Said of documents, but of other things too. */
  paper: `absolute actor alter ambiguity ambiguous appendix artifact attachment author baseline block catalog cell chain
    characteristic child children choice circular class code collision command comment conflict construct consumer
    content convention conversion converter copy count cycle date declaration directory document documentation draft
    edit email exit export exporter expression extension facet finding fix generator group hash header heading instance
    invalid item key leftover letter line listing location lookup loop mandatory map mapped mapping mention merge method
    mismatch module narrative nist number observation occurrence optional origin output overlay pair parent part party
    patch plan poa&m poam processor profile prose publication quote range reader record relative release repair report
    representation resolution resolve resource result revision role root row rule sample sap sar scheme selection
    semantics snippet source space spot spreadsheet ssp stale state statement status subject syntactic tab table target
    task template term terminology text tool tooling tree twice type unique valid validity version vocabulary word
    wording`,
  /** Talk about the answer itself. */
  discourse: `above alternative alternatively answer background below breakdown brief cause caveat clarify context
    couple depend detail difference disappear else example explain explanation follow following glad glance happen
    happened happy help hope intend intended meaning means mend mistake next note option order others overview problem
    question reason recap rephrase rest same several situation solution sorry step straightforward suggested suggestion
    sum summarise summarize summary thank thanks three tip two unchanged untouched vanish walkthrough why wrong`,
  /** Things of the world that OSCAL also has objects for. */
  modelled: `800-53 activity assessment asset authorisation authorization availability boundary capability component
    confidentiality control customer data deadline enhancement evidence fedramp framework function hardware impact
    implementation information integrity inventory milestone moderate objective organisation organization owner package
    policy privacy procedure product provider remediation requirement response responsibility risk service software
    system threat user vendor`,
  /** Things of the world alone. */
  real: `% 2fa 800-171 access accounts accreditation admin administrator adversary agency alert annually anybody app
    application approval architecture assurance ato attack attacker audit authentication backup badge breach business
    certification cloud cmmc company compliance contractor countermeasure credential cryptography csp cui daily database
    datacenter defence defense deficiency deploy deployment disaster edr effectiveness employee encrypt encryption
    endpoint enterprise environment exploit exposure facility firewall fisma go-live governance grade hacker hardening
    hipaa hygiene incident infrastructure insider interview intruder intrusion laptop lockout logged logging login logs
    malware management maturity mfa mitigation monitor monitoring monthly multi-factor multifactor network nightly
    nobody obligation odds operate operation outage outsider p-ato password patches patching pci penetration pentest
    perimeter personnel phi phishing pii platform posture practice privilege production program protection quarterly
    ransomware rating readiness reality recovery regulator retention rotate rotation safeguard sanitize scan scanning
    score security segmentation server session setup ship siem sign-off soc staff team tenant tested testing timeout tls
    traffic training verdict virus visitor vpn vulnerability waf weakness weekly workstation`,
  /** Those who may judge. */
  assessor: `3pao ao assessor auditor ciso expert issm isso jab official pmo professional reviewer`,
  /** Verdicts on the world, whatever their subject. */
  verdict: `accredited adequate adequately airtight approved ato-ready audit-ready authorised authorizable authorized
    bulletproof certifiable certified compromised defensible deserve deserved earned effective exploitable exposed
    fedramp-ready hardened immature inadequate ineffective insecure mature mitigated overstated protected remediated
    resilient risky robust secure securely trustworthy truthful unauthorized unimplemented unmitigated unprotected
    unsafe vulnerable warranted watertight wishful`,
  /** Verdicts, unless measured against a standard for documents. */
  conformity: `achieved compliant comply conform conformant enforce fulfil fulfill implemented in-place insufficient
    meet met noncompliant operational ready satisfy sufficient unmet unsatisfied`,
  /** Praise and blame, which a part of a document may receive and the world may not. */
  merit: `absolutely abysmal accept acceptable accurate addressed admirable alarming appropriate approve awful bad badly
    best brittle careless certainly clean comfortable commendable competent complaint complete concerning confident
    convince convincing covered credible critical danger dangerous decent deficient definitely dependable diligent
    disappointing disciplined dishonest done dreadful encouraging enough excellent exemplary fail failure favorable
    favourable fine fit flawless flimsy fragile fully gap genuinely good great green handled harmless healthy high
    honest impressive incompetent inferior justified lacking lax low major manageable mediocre minor negligent
    negligible nice nicely nope objection obvious ok okay optimistic outstanding pass passable perfect poor poorly
    praise promising properly proud realistic reasonable reassuring reckless reject reliable respectable rigorous
    robustly safe safely satisfactorily satisfactory sensible serious severe shaky showstopper sloppy solid sound spotty
    stellar strong sturdy subpar substandard succeed successful suitable superb superior terrible thorough tolerable
    trouble troubling truly trust unacceptable unaddressed undone unreliable unsatisfactory violate violation weak well
    working works worrisome worry worrying worst worthy yeah yep yes ✓`,
  /** What is done to a document. */
  edit: `add adjust append apply ask assign avoid begin change check choose combine compare confirm consider convert
    correct create decide declare define delete describe double-check drop ensure enter escape exclude fill find
    generate give include insert inspect keep leave locate look make modify move nest open paste pick point prefer
    provide put read regenerate remove rename reorder repeat replace restore review rewrite run save search see set skip
    specify split start strip substitute supply swap tackle trim try update use verify work wrap write`,
  /** What a document does. */
  states: `agree appear belong call capture carry cite connect contain differ expect express fetch flagged found given
    identify introduce listed load match missing named occur omit permit raise refer relate represent require said say
    select spell tailor tie titled trigger`,
  auxiliary: `am are be been can could did do does had has have is looks may might must remain seem shall should was
    were will would`,
  preposition: `about across after against among as at back before beside between by down during for from in inside into
    like of off on onto out outside over per than through to under until up upon via with within without`,
  /** Words that lean neither way. */
  plain: `a ability able absence absent abstract accessible accidental accidentally accompany according accordingly
    account act action actual actually adapt addition additional additionally address adjustment adopt advance advantage
    advise affect afterwards again aggregate ago ahead aim algorithm align all allow alone along already also although
    altogether always amend amount an analogous and annotate another any anymore anyone anything anyway anywhere ap
    apart applicability applicable approach april ar arbitrary area arise around arrange arrangement aside aspect
    assemble assess assignment associate assume assumption attach attempt august authority auto automate automatically
    automation available aware away base based basic basically basis batch bear became because become beforehand
    beginning behalf behavior behaviour being believe beneath benefit beyond big bigger binary bind bit blocker body
    both bottom bound break bring broad broadly broke broken browser build built bulk bundle but byte calculate caller
    came cancel cannot care careful carefully cascade case categorize category certain chosen circumstance city claim
    clarity clash classic clean-up cleaner cleanly cleanup clear clearer close closed closest clue cluster coincide
    colleague collect collection combination come common commonality commonly communicate community compact comparison
    compatibility compatible compile complain complement completely complex complexity compose composite comprehensive
    comprise compute concept conclude conclusion confuse confusing confusion consequence consequently consideration
    consist consistency consistent consistently constrain consume contact container continue continuous contradict
    convenience convenient convey core correction correctly correspond corresponding cosmetic cost country cover
    creation creator criteria cross current currently custom customization customize dated day deal december decimal
    decision decline deep deeper default degree deletion deliberately deliver demand denote dependency dependent depth
    derive descriptive design designate designer destination detailed detect determine develop developer different
    differentiate direction directly disallow discard discover discuss discussion disk disposition distinct distinction
    distinguish doing domain dot double download downstream dozen draw drawn due duplication duration e.g each earlier
    earliest early easier easiest easily easy edge edition effect effectively effort eight eighteen either eleven
    eliminate elsewhere embed emit enable enclose encounter encourage end ending entire entirely entity enumerate equal
    equally equivalent erase essential essentially establish etc evaluate even event eventual every everything
    everywhere exact exactly exceed exchange exclusion exist existing expand explicit explicitly extend external
    externally extra fabricate facilitate fact fairly fall fallback false familiar family far fast faster feature
    february feed feel few fewer fifteen fifth fifty figure final finally finish fips first five flatten flexibility
    flexible flow focus forbid forbidden forget forgot forgotten form formal forty forward foundation four fourth free
    frequency frequent frequently fresh front full functional fundamental further furthermore future gather gave general
    generally generation genuine get global globally glue go goal goes going gone got govern granular granularity
    greater guess guidance guide guideline half hand handle handy hard harder having helpful hence here hidden hide
    hierarchical hierarchy higher highest hint history hold hook hour how however human human-oriented human-readable
    hundred i i.e idea ideally identical identification identity if ignore illegal illustrate image immediately
    implement implementer implication implicit imply important impossible inaccessible inadvertently inclusion
    incomplete inconsistent incorporate incorrect incorrectly independent independently indicate indicator indirectly
    individual individually inform informal inherit inheritance initial initially inline inner input insertion instead
    instruction intent intention intentional intentionally interchange interested internal interoperability interpret
    interpretation interval introduction invent invisible involve issue it its itself january join judge judgment july
    june just kept kind knock know known lack language large largely larger largest last later latest layout lead
    leading leaf learn least left legacy legal length lenient less let level leverage library lifecycle liked likely
    likewise limit literal literally little live local locally log logo long longer longest lookups loose lose lost lot
    lots lower lowercased machine machine-oriented machine-readable made main mainly maintain maintainer majority
    mandate manner manually many march mark matter maximum maybe me mean meaningful meaningless meant meanwhile
    mechanical mechanism media member memory merely mid middle mime mind minimal minimum minute mirror misleading miss
    mistakenly mix mode modification moment month more moreover most mostly much multi multiple my n/a narrow navigate
    near nearest necessary need needed neither never new newer newest newly nine no non none nor normally normative not
    notation nothing notice notion november now nowhere numerous observe obsolete obtain october offer offline often old
    older oldest omission once one ones ongoing online only onward optionally or ordering organizational organize
    oriented original originally originate origination other otherwise ought our outcome outdated outer outline overall
    overlap overlook override overwrite own page partial particular partly past pasted people perfectly perform perhaps
    period permanently permissive person phase phone photo phrase picture piece place placement plain planned play
    please plug plus populate population port portable portion position possible possibly potential pre precede
    precedence preceding precisely predefined prerequisite prescribe presence present preserve prevent previous
    previously primary print prior priority probably proceed process produce producer prohibit project promise proper
    protocol publish publisher purely purpose qualified quarter quick quicker quickest quite ran rare rather re reach
    readability readable readily real really reassign rebuild receive recent recently recheck recognize recommend
    recommended redirect redo reduce redundant refactor refine reformat regardless region regular related relationship
    relevant reliably relink reload rely remainder remaining remember remote removal render renumber reorganize
    repetition replacement replicate repoint repository request required resemble reserve respect respective
    respectively responsible restrict restriction resulting retain retrieve retry return retype reusable reuse revert
    revisit reword rewording rework right ripple routine safest scenario schedule scope second secondary seen segment
    self semantic semantically send sense sentence separate separately september sequence serialize series serve setting
    settle settled seven severity shape share shift short shorten shorter shortest show shown side signal silently
    similar similarly simple simpler simplest simply since single sit site six sixty size slightly slip slow small
    smaller smallest snapshot so some someone something sometimes somewhat somewhere sort sp span spare special specific
    specifically spurious stable stage stakeholder stand standard standardize standardized stay stem still stop store
    stray strict strictly style sub subsequent subsequently subset substitution subtle such suggest supersede superset
    support suppose sure surface surround suspect switch symptom take taken technical technically technique technology
    telephone tell temporarily ten tend that the their them themselves then there therefore these they thing think third
    third-party thirty this those though thought thousand throughout thus tidy time tiny together toggle told too took
    tools top topic total touch toward trace traceability track trailing transform transitive translate translation
    transpose traverse treat tricky tried tries trivial true truncate turn tutorial twelve twenty typed typical
    typically un unable unaffected unambiguous unavailable unblock unclear uncomment underlying understand undo
    unexpected uniform unintended uniquely unit universal universally unknown unless unlike unlisted unnamed unnecessary
    unreachable unreadable unrecognized unrelated unset unsupported unused unwrap upstream us usage used useful using
    usual usually variable variant variation variety various vary verbatim versus very visible vs wait walk want wanted
    warn way we web week went what whatever whatsoever when whenever where whereby wherever whether which whichever
    while who whole whom whose widely width wire withdraw withdrawn wonder workflow worth wrapped wrapper writer written
    wrongly wrote year yet you your yourself zero`,
} as const;
