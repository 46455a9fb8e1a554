"""The Norwegian that a stemmer does not know: stop words, synonyms and the names of the cards."""

STOP_WORDS = """
jeg eg æ je meg du deg dæ han hun ho henne ham vi oss dere dokker de dem dei man noen nokon noe
min mi mitt mine din di ditt dine sin sitt sine seg vår våre hans hennes den det dette denne disse
en ei et ein eit er e var være vært blir ble bli blitt har hadde ha skal skulle ska vil ville kan
gjør gjøre gjorde skjer hva ka kva hvis viss om når da så som at å og eller men for av i på til med
fra ved jo nå no her der også egentlig liksom altså vel helt veldig an lov lovlig tillatt greit
ok hei hjelp mamma pappa mor bror broren søster søstera søstra søsteren akkurat
storebror storebroren lillebror lillebroren storesøster storesøstra lillesøster lillesøstra
"""

QUESTION_WORDS = "hvor hvordan hvem hvilke mange mye få må si selv alle alltid hele trenger"
"""Words that shape a question but do not name its subject, so a section need not contain them."""

SYNONYMS = """
legge legger la lagt lagde legg lægge leggje putte plassere kaste hive slenge
spille spiller spilte spilt spill spillet spele spæll spelle
spillere spillerne personer stykker stk deltakere folk mennesker
ikke ikkje ikkj itte ikk ike
ingen ingenting inga
hvilke hvilket hvilken
hvem kem kven åkke
hvor kor
hvordan korsen kordan korleis åssen hvorfor koss
må måtte nødt tvunget plikt
kunne kunna
samme same lik like identisk ens
sammen
bare kun
samtidig samtidigt simultant
likt
verdi tall nummer siffer valør
farge sort kortfarge symbol kulør rød rødt røde svart svarte hjerter spar ruter kløver
spare sparer sparte
ess esset essene essen ace
konge kongen king
dame dronning
knekt jack
joker jokeren jokerne jokere jokerene jokrene
to 2
tre 3
fire 4
fem 5
seks 6
sju syv 7
sjuer syver
ett én 1
høy høyere høyest høyt større størst
lav lavere lavest lavt
oppover stigende
nedover synkende
fast fastlåst låst stuck stillstand
står stå sto stod stått sitter sitte satt
snu snur snudde snudd vende vendte flippe
tom tomt tomme tømt oppbrukt
reservebunke reserve reservekort sidebunke sidekort sidene ekstrabunke ekstrakort nødbunke
midtbunke midten midtkort spillebunke
trekkbunke trekkebunke
bunke haug dunge stabel
hånd hånda hånden hand handa handen neve fingrene
hender hendene henda
nabo naboer naboene
feil feilen gal galt gale gærent ugyldig ulovlig feilaktig
passer passe passet passa passende
sent seint senere seinere etterpå etterkant
først første fyrst
sist siste
oppdage oppdaget oppdaga merke merket merka skjønte
angre angrer angra ombestemme ombestemte omgjøre
dekke dekker blokkere blokkerer blokke sperre sperrer skjerme skjuler hindrer stenger
holde holder holdt
vente venter venta drøye somle
nekte nekter gidder
si sier sa sagt seier påstår påsto
rope roper ropte ropt skrike skriker skrek hyle
glemme glemte glemt gløymde
lyve lyver løy løyet ljuger juger jugde bløffe
jukse juksing jukser juks juksa
trekke trekker trakk trukket
ta tar tok tatt
få får fikk fått
gå går gikk gått
se ser sett
kikke titte smugtitte smugkikke snikkikke glane
falle faller falt datt fløy ramle
vet vite visste veit
vinne vinner vant vunnet vinneren seire
tape taper tapte tapt
ferdig ferdige slutt
begynne begynner begynte starte starter start byrjar åpner
tjuvstart tyvstart tjuvstarte tyvstarte tjuvstarter tjuvstarta
telle teller telte telt talte
stokke stokker blande
mange antall
mye mer
rask raskt raskere raskest fort fortere kjapp kjappere kjappest hurtig
bedre god flink flinkere
regel regler reglene reglane reglar spilleregler bruksanvisning instruksjoner
barn barna unger ungene kids barnehage åring åringer femåring seksåring sønn datter gutt jente
lære lær lærte
klasse skole elever sfo lærer trinn undervisning klasserom
alder gammel aldersgrense år
øve øvelse øving trene trening
bot boten datamaskin pc robot maskin ai
skrive print printe utskrift pdf
huskelapp jukselapp regelark
turnering cup mesterskap konkurranse
forsprang handikap handicap
uavgjort remis
uenige uenig krangel krangler
alene aleine solo kabal
nett online internett
tips triks strategi taktikk råd
"""
"""Each line is one meaning, with its dialect forms. Regular endings need not be listed. A word that
is alone on its line is kept apart from another word with the same stem."""

CARD_NAMES = (
    "ess esset a e 1 ener eneren",
    "2 to toer toeren toere",
    "3 tre treer treeren treere",
    "4 fire firer fireren firere",
    "5 fem femmer femmeren femmere",
    "6 seks sekser sekseren seksere",
    "7 sju syv sjuer syver sjueren syveren sjuere syvere",
    "8 åtte åtter åtteren åttere",
    "9 ni nier nieren niere",
    "10 ti tier tieren tiere",
    "knekt knekten knekter knegt j kn jack 11",
    "dame damen dama damer dronning dronningen dronninga q d 12",
    "konge kongen konger k 13",
    "joker jokeren jokere jokerne",
)
"""The words for each card, in the order of `facts.CARDS`."""

AMBIGUOUS_CARD_NAMES = "a e d 1 11 12 13"
"""Card names that usually mean something else ("å", "er", "det"), and count only next to "på"."""

NUMBERS = "to tre fire fem seks sju syv åtte ni ti"
SUITS = "spar hjerter ruter kløver rød svart sort blå grønn gul"

COUNTED = """
kort kortstokk bunke midtbunke reservebunke hånd hender gang runde poeng spillere barn voksne
lag klasse trinn år åring minutt sekund stjerne
"""
"""A number before one of these words is a count and not a rank: "2 spillere 5 kort". A word that is
missing here costs little, because the sentence about the two numbers is still true."""

AGED = "barn alder"
"""A number after one of these words is an age and not a rank: "en gutt på 6"."""

ONTO = "på oppå etter over under nabo ligger passer"
"""The card after one of these words is the one that lies on the pile."""

FIT_QUESTION = "hva ka kva hvilke legge ligge passer går nabo"
"""A query about one card asks what fits on it only if it has one of these words."""
