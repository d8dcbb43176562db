# What people say around a command, and how Spanish is spelt. The English file says what each class is for.

spelling:
  alike: {a: á, e: é, i: í, o: ó, u: ú ü, s: z, b: v}
  distinct: sí v z
  same:
    a el: al
    de el: del
    para: pa
    okey: ok okay oki
    veintiuno: veintiún veintiuna
    por favor: porfa porfavor porfis
    a ver: aver
    eh: ehh em emm ehm
    mm: mmm hmm hm
    moderador: moderadora poderador
    quizá: quizás
    maría: ma
    este: éste
  clitics: {}
  # A template names a verb by its infinitive, which takes its tenses and the pronouns that are joined to it.
  suffixes: >-
    s es o>ar a>ar as>ar amos>ar ais>ar an>ar e>ar es>ar emos>ar en>ar ad>ar ado>ar ada>ar ados>ar adas>ar ando>ar
    aron>ar aste>ar aria>ar ariamos>ar arlo>ar arla>ar arle>ar arlos>ar arme>ar arnos>ar arse>ar alo>ar ala>ar ale>ar
    ame>ar anos>ar elo>ar eme>ar enos>ar emoslo>ar andolo>ar gue>gar guen>gar guemos>gar que>car quen>car quemos>car
    o>er e>er es>er emos>er en>er a>er amos>er an>er ido>er ida>er iendo>er io>er ieron>er erlo>er erla>er elo>er
    o>ir e>ir es>ir imos>ir en>ir a>ir amos>ir an>ir ido>ir iendo>ir io>ir ieron>ir irlo>ir irse>ir
  forms:
    ser: es soy eres somos son sea sean era eran fue fui fueron sido será
    estar: estoy estás estamos están estaba
    haber: he has ha hemos han habéis hay hubo había
    tener: tengo tienes tiene tenemos tienen tenéis tenía
    querer: quiero quieres quiere queremos quieren quisiera quisiéramos quería querría queríamos
    poder: puedo puedes puede podemos pueden podría podrías podríamos podrían
    ir: voy vas va vamos van vaya vayan vayamos vámonos irse irme irnos yendo
    hacer: hago haces hace hacemos hacen haz hazlo haga hagamos hagan hecho hizo hicieron
    decir: digo dices dice decimos dicen di dime dinos dile dilo diga díganos dígame dicho dijo dije dijiste dijeron decirme decirnos
    dar: doy das da damos dan dame danos dale denos darnos darme dado
    ver: veo ves ve vemos ven vi vio vimos visto verla veamos vea
    oír: oigo oí oímos oído oyó
    usar: uso usa usas usamos usan use usado usando usarla
    jugar: juego juega juegas juegan
    poner: pongo pon ponlo ponga pongamos pongan puesto puso ponme
    proponer: propongo propuso propuesto
    contar: cuento cuenta cuentas cuente cuéntanos cuéntame cuentan
    empezar: empiezo empieza empiece empecemos empiecen
    comenzar: comienza comience comencemos
    cerrar: cierra cierre cierro
    seguir: seguí seguid sigo sigue siguen siga sigan sigamos
    repetir: repetí repetilo repítalo repítamelo repitan repetid repetime repetinos repite repites repita repítelo repíteme repítenos repetirlo
    pedir: pido pide piden
    elegir: elijo elige eligen
    escoger: escojo
    morir: muere muera murió murieron
    dormir: duerme duerman durmamos dormirnos
    caer: cae caiga cayó cayeron caído
    deshacer: deshaz deshazlo deshaga deshace deshacerlo deshaces
    volver: vuelve vuelvo vuelva vuelto
    mostrar: muestro muestra muéstrame muéstrale muestre
    recordar: recuerdo recuerda recuérdame recuérdale recuérdanos
    detener: detén detengo detiene detenga
    defender: defiendo defiende
    entender: entiendo entiende entendí entendiste
    servir: sirve sirven
    colgar: cuelguen
    morder: muerdo muerde
    salir: salgo
    leer: lee léeme léenos lea
    saber: sé sabe sabemos

seats: [asientos, silla, puesto, jugadora, asiento número, jugador número]
misheard: {un: 1, una: 1, dose: 12, trese: 13, dies: 10, sinco: 5}
letters:
  {B: be, C: ce, D: de, F: efe, G: ge, H: hache, J: jota, K: ka, L: ele, M: eme, N: ene, P: pe, Q: cu, R: erre, S: ese,
   T: te, V: uve, X: equis, Y: ye, Z: zeta}

rules:
  muy: muy|del todo|totalmente|completamente|absolutamente|exactamente|perfectamente|todo|bastante|tan
  # Accents are not matched, so "acusó" is told from "acuso" by the name before it.
  hizo: |
    ({player} [lo|la] (acusó|nominó|apoyó|secundó|votó)|acusé|nominé|apoyé|secundé|acusaron|nominaron|votaron) [a {player}|culpable|inocente]
    (dijo|dije) (que era|ser) [el|la|un|una] {card}|se declaró [el|la] {card}
  me_desdigo: |
    no (espera|perdón)|mejor no|ups|olvídalo|olvídenlo|olvídate|déjalo así|cancélalo|bórralo|(olvida|borra|cancela|ignora|quita|tacha|deja) (eso|esto|lo que dije)|no (dije|he dicho) nada|(lo|me) retiro ,|retiro lo dicho|me retracto
    (quiero|quise|quería) decir|mejor dicho|o mejor|corrijo|corrección|rectifico|cámbialo [a|por]|pensándolo (bien|mejor)|ahora que lo pienso|déjame (pensar|pensarlo|contar)|qué digo
    (cambio|cambié|cambia|cambiado) de (idea|opinión|planes)|me (equivoqué|confundí|arrepentí|arrepiento)|me he (equivocado|confundido|liado)|(conté|he contado) mal|mi error|falsa alarma|fue sin querer
    bromeo|bromeaba|se (echa|echó) (atrás|para atrás)|bajó la mano
  bien: correcto|correcta|bien|cierto|verdad|perfecto|exacto|justo|genial|estupendo|excelente|fenomenal

phrases:
  wake: ", (a|e) <wake> ," # as Whisper writes "Eh, moderador,"
  about: |
    (el|un|una|la|ese|esa|nuestro|tu|su|mi|de|con|sin|como|ser|qué|otro|buen|mal|palabra) <wake>|, (este|esta) <wake> {any}|, (este|esta) <wake> (es|está|no|habla|se|me|nos)
    (decir|digan) , <wake>|moderadores
  filler: |
    eh|ah|oh|uy|ay|mm|este|esto|pues|bueno|o sea|a ver|vamos a ver|mira|mire|oye|oiga|oigan|ey|hey|hola|buenas [noches|tardes]|che
    por favor|gracias|muchas gracias|mil gracias|si puedes|si se puede|si es posible|si no te importa|si eres tan amable|cuando puedas|cuando quieras|haz el favor [de]|hazme el favor [de]
    vale|venga|va|dale|órale|ándale|anda|okey|sí|claro|bien|genial|perfecto|listo|entonces|ya|ahora|ahorita|total|en fin|de acuerdo|pues nada
    señor|señora|señoría|don|doña|amigo|amiga|tío|tía|hombre|güey|wey|jefe|querido|querida|cariño|chicos|chicas|gente|damas y caballeros
    la verdad|sinceramente|francamente|obviamente|claramente|definitivamente|en serio|de verdad|por cierto|de una vez|de una|por fin|sin duda|desde luego|por supuesto|lamentablemente|por desgracia
    (lo siento|perdón|perdona|disculpa) [,] pero|me temo que|sin rencor|sin ofender|no es nada personal|con todo [el] respeto|con (mucha pena|todo el dolor|dolor)|en mi opinión|por mi parte|para que conste|por qué no|qué tal si|qué te parece si|y si mejor
    dios mío|madre mía|por dios|jaja|uf
    , (no|sí|verdad|vale|eh|okey|va|de acuerdo) ?
  light: |
    el|la|los|las|lo|le|les|un|una|unos|unas|este|esta|esto|ese|esa|eso|estos|estas|mi|mis|tu|tus|su|sus|nuestro|nuestra|mío|mía|propio|propia
    yo|me|mí|nos|nosotros|nosotras|tú|te|vos|usted|ustedes|ella|ellos|ellas|se|todos|todas|todo|toda|ambos|aquí|acá|ahí|allá|mismo|misma
    a|de|en|con|para|por|que|como|sobre|o
    ser|estar|está|haber|tener|querer|poder|deber|ir|hacer|decir|dar|poner|necesitar|tocar|gustar|desear|preferir|decidir|proponer|sugerir|pedir|exigir|insistir|atrever|animar|dejar que|acabar de
    creer|pienso|parecer|suponer|opinar|considerar|saber|ver|anunciar|declarar|confirmar|informar|avisar|apuntar|anotar|registrar|tomar nota|que conste
    hora de|momento de|mejor|quizá|tal vez|a lo mejor|realmente|también|además|solo|solamente|nomás|simplemente|muy|bastante|todavía|aún|justo|exactamente
    oficialmente|formalmente|públicamente|personalmente|directamente|totalmente|completamente|oficial|formal|rápido|rapidito|poco|poquito|pequeño|pequeña|gran
    inmediatamente|de inmediato|enseguida|ahora mismo|ya mismo|primero|finalmente|al final|hoy|por hoy|por ahora|de momento|esta vez|esta ronda|de nuevo|otra vez|en total|hasta ahora|juntos|juntas
    listos|listas|lista|preparados|dispuesto|dispuesta|posible
    primo|prima|hermano|hermana|abuelo|abuela|cuñado|cuñada|suegro|suegra|marido|esposo|esposa|mamá|papá|madre|padre|hijo|hija|sobrino|sobrina|vecino|vecina
    aldea|pueblo|mesa|grupo|nombre|cosa|partida|juego|pobre|maldito|maldita|mentiroso|mentirosa
  inverted: acaso
  question: |
    quién|quiénes|a quién|cuál|cuáles|cómo|cuándo|cuánto|cuánta|cuántos|cuántas|dónde|por qué|para qué|qué ((tengo que|hay que|debo) (decir|hacer)|se (hace|dice)|sigue|pasa|pasó|hace|es|significa|votó|dijo|digo para|le (dices|dicen)|estás esperando)
    se puede|vale (votar|acusar|nominar)|(puede|pueden|podría) (el|la|un|una|{player})|hay que (votar|acusar) [a] (fuerza|alguien)|tengo que (votar|acusar|decir (mi|la|qué|quién))|puedo (votar|enseñar|enseñarle|mostrar|mostrarle)|hay que (terminar|acabar|cerrar) el día [ya] ?|ya (estamos|toca) (votando|votar|en pausa|de noche) ?|apuntaste|anotaste|contaste|con decir|es obligatorio|(hacen|hace) falta
  request: |
    podemos|podríamos|puedes|podés|podrías|me dejas|(puede|podría) {player} (ver|mirar)|, (vale|okey|va|de acuerdo) ?|puedo (acusar|nominar|apoyar|secundar|ver|usar)|qué tal si|por qué no|y si
  joiner: y luego|y además|y también|y después|más|&
  clause: pero|porque|así que|entonces|ya que|mientras|y (yo|ya|ahora|nosotros)
  reason: |
    porque|ya que|puesto que|dado que|debido a|para que|a ver (si|qué)|antes de que|es que|mientras|, que (está|es|lleva|tiene|se|me|ya|no|estamos|tenemos|hay)
    por (ser|estar|mentir|haber|lobo|loba|mentiroso|mentirosa|sospechoso|sospechosa|callado|callada|su|lo que|lo de|hacer|no|matar|asesinato)
    por lo que (dijo|hizo) ayer
    no (me fío|confío|le creo|me gusta|me convence|para de|deja de|ha (dicho|hablado|abierto))|no (tenemos|hay) (pruebas|pistas|sospechosos|ni idea)|no nos ponemos de acuerdo
    sin (votar|votación|juicio|condena|(condenar|acusar|matar|juzgar) [a nadie]|acusaciones|acusados)|no (se oye|se escucha|te (oí|oímos|escuché|escuchamos|entendí))
  remark: |
    lobo|loba|sospechoso|sospechosa|sospechar|raro|rara|nervioso|nerviosa|callado|callada|culpable|mentir|miente|mentiroso|mentirosa|esconder|ocultar|sonrisa|cara|traidor|traidora|asesino|asesina
    corazonada|presentimiento|intuición|pruebas|obvio|merecer|venganza|justicia|ruido|anoche|tiene razón|buena idea|defender|explicar
    taxi|tren|autobús|niños|trabajo|madrugar|sueño|cansado|cansada|hambre|casa|cama|cena|tarta|pastel|baile|baño|es tarde
    (oír|hablar|discutir|escuchar) (bastante|suficiente|mucho)|estar (listos|listas|de acuerdo|decididos)|decidido|quién (me|lo) (apoya|secunda)|alguien|suerte|adiós
    créeme|créanme|creedme|jurar|prometer|estoy (seguro|segura|convencido|convencida)|aquí está mi carta|he dicho|y punto|eso es todo|contando|incluido|incluida|apúntalo|anótalo
  tail: por|con|de|para|y que|quien
  purpose: para|donde
  no_seat: (cada|el otro|algún) uno|uno (más|de|mismo|solo|se (puede|vale))|(dos|tres) (que|personas|a la vez|acusados|nominados|juicios)|con {number}|a (dos|tres) (,|?)
  inexact: |
    (unos|unas|como|quizá|tal vez|al menos|por lo menos|hasta|alrededor de|cerca de) {number} (culpables|manos|votos)|{number} [culpables|manos|votos] (o así|o por ahí|y pico|aproximadamente)
    (y|más) (yo|el mío|la mía|mi (voto|mano)|otro|otra|otros|otras|su (marido|mujer|esposo|esposa|pareja))|, ({player}|yo) también
    {number} [culpables|manos|votos] [de|por] (aquí|acá|ahí|allí|allá) [,] [y] {number}
  me: yo|me|mi|conmigo|nosotros|nosotras|soy|acuso|nomino|apoyo|secundo|quiero|declaro|uso|voy|tengo|propongo
  actor: ella|su (carta|papel)
  target: lo (acuso|nomino)|la (acuso|nomino)|acusarlo|acusarla|nominarlo|nominarla|a (él|ella)
  introduction: |
    (soy|habla|aquí|me llamo|mi nombre es|yo ,) {player}
    {player} (al habla|aquí)
    , {player} , (yo|y yo)

  negation: |
    no|nunca|jamás|nadie|ninguno|ninguna|ningún|ni|tampoco|nada|sin|apenas|casi|por poco|ya no
    negar|niego|niega|oponer|opongo|rechazar|dudar|evitar|arrepiento|arrepiente|en (vez|lugar) de|en contra de (eso|la|que)
    retirar|cancelar|anular|olvidar|ignorar|descartar|dejar de|deja de|aplazar|posponer|esperar (a|para|con)|demasiado (pronto|tarde)|[es] pronto para|fingir|finjo
    (iba|íbamos|estaba|estuve) (a|por|pensando)|a punto de|pensaba|pensando en|habría|hubiera|ojalá
    (todos|todas) (menos|salvo|excepto)|(más|menos) de
  denial: nop
  condition: |
    si|a menos que|a no ser que|salvo que|siempre que|supongamos|supón|imagina|imagínate|hipotéticamente|en caso de|en teoría|cuando
    mañana|ayer|luego|después|más (tarde|adelante)|algún día|(próxima|siguiente) (vez|ronda)|(partida|ronda|vez) (pasada|anterior)|(en|dentro de) (un|una|unos|{number}) (rato|ratito|minuto|momento|hora)
    la otra (vez|partida|noche)|el otro día|hace (rato|un rato)|de (ser|haber)|estaría|, acaba de|fue {player} (el|la) que|lo último que (dijo|hizo)|mientras tanto|o al revés|{number} a {number} (por|para) (salvar|perdonar|inocente)|no sé (qué|a quién|si|cómo)|vez que|o qué ,|o qué ?|depende|{number} de (ellos|ellas|esos|esas)|no (estoy|estamos) (acusando|nominando|votando)|{player} (decía|gritó|juró|dijo (,|que era|que se iba|soy|acuso|nomino|yo))
    por ejemplo|(pongamos|digamos) que|(tienes|tiene|tenéis|tienen|hay) que decir (acuso|nomino|yo|votemos|soy)|se dice (acuso|nomino|yo)|dile que (acusas|nominas|apoyas|eres)|(creen|piensan|sospechan) que soy
    (quizá|quizás|tal vez|a lo mejor|dicen que) {player} (es|sea)|(espero|ojalá) que|queremos {number} (votos|manos)|en cuanto (hable|vuelva|llegue|termine|acabe|diga)|una (mentira|palabra) más y
    que (acusaría|nominaría|apoyaría|secundaría|votaría)|ya (lo|la) (mataron|lincharon|echaron|linchamos|juzgamos)|mientras juzgan|me arrepentí de|en anónimo|(había|habían) (acusado|nominado|apoyado|dicho)|{player} (quería|podría|puede|debería|intentó) (acusar|nominar)|(acusó|nominó) a {player} una vez
    , (el|la) {card} (puede|podría) (llevar|mandar|parar|detener|matar|perdonar|indultar)|mi propia (acusación|nominación)|(estás|estáis) (acusando|nominando|apoyando|secundando|votando)|que (nos dormimos|me duermo)|votar tú|, (con|en|durante) la pausa|no sé qué es|hicimos una pausa|hay un descanso|se acabó el día ?
    <hizo> [,] (antes|mientras|porque|apenas|en cuanto|nada más|al (principio|empezar|final)|esta mañana|anoche|durante|justo)|{player} ya (acusó|nominó)|(creo|creí|pensé|oí|vi|parece) que {player} [lo|la] (acusó|nominó|apoyó|secundó)|(echamos|condenamos|linchamos) con {number}
    pausaste|(terminaste|acabaste|cerraste) el día|has (pausado|terminado el día)|acusaste|nominaste|apoyaste|secundaste|tú (puedes|podés) (votar|acusar)|(acusar|nominar|apoyar|votar) {number} veces|apoyar mi (acusación|nominación)
    o (fue|era|es) {player}|{player} es (de verdad|realmente|en serio) [el|la|un|una] {card}|{player} es [el|la|un|una] {card} (verdad|de verdad|de veras|de a de veras|en serio|de neta|posta)|{number} (culpables|votos|manos) [y] se (va|salva|queda)|una vez que|con tal de|en cuanto {player}
    {player} o no|o (escuché|oí|entendí) mal|acaba de decir (soy|acuso)|(puede|pueden) haber|se puede (acusar|nominar|apoyar)|día o [de|por la] noche|(ha|han) (acusado|nominado) a alguien|está (parado|pausado|detenido)|estás esperando|({player} (mató|linchó|echó|eliminó)|mataron|lincharon|echaron|eliminaron|colgaron|sacaron|condenaron|expulsaron|juzgaron) a {player}|a {player} (lo|la) (mataron|lincharon|echaron|eliminaron|sacaron|condenaron|juzgaron)
    {player} apoyó lo de|yo ya voté|votaron culpable con|acusa a (todo el mundo|todos|cualquiera)|(el|la|quien) que (acuse|nomine|apoye)|lobo (acusaría|nominaría|diría)|para (acusar|nominar) [a {player}] (necesitas|hace falta|hay que)|(día|{player}) ayuda a|voto más y|estoy por (acusar|nominar)|eso (es|fue) un apoyo|(quieres|podrías) (votar|apoyar) (tú|?)
    tengo que usar mi poder|puedo decir que|se (acaba|termina) solo|es (el|la) que dice|puedo (saltar|saltarme|echar [para] atrás)|está en (juicio|el banquillo) o
  retraction: |
    <me_desdigo>
    no ,|no no|o no|que no|ya no ,|todavía no|aún no|qué va|espera|espérate|esperen|espere|esperad|aguanta|alto|para ,|un (momento|momentito|segundo|segundito)
    déjalo|da igual|no importa|nada ,|digo ,|, digo|más bien|o (quizá|tal vez)|error|mal ,|incorrecto|miento|mentira|falso
    [es|era] [una] broma|[es|era] [un] chiste|no es cierto|déjame ver|lo (pienso|pensaré)|se queda|me quedo|no sé|o ,
  afterthought: |
    <me_desdigo>
    , (perdón|perdona|disculpa|digo|o sea|mejor|en realidad|más bien) [,] [a|son|es|el|la] ({player}|{number}|{card})
    , (perdón|perdona|espera|espérate|esperen|un momento|en realidad|bueno|mm|ah) [,] (no|perdón|espera|mejor|todavía|aún|que (falta|{player}))
    , no [,] [no [,]] (mentira|miento|mejor|déjalo|nada ,|todavía|aún|un momento|a {player} ,|[son] {number}|al revés|que (se queda|no se va))
    , (déjalo|da igual|no importa|todavía no|aún no|o no|broma|al revés) ,|(es|era) [una] broma|se queda ,|me quedo ,
  amendment: |
    ah|oh|ay|uy|mm|bueno|mira|escucha|sabes qué|una (pregunta|duda|cosa)|es decir|o sea
    perdón|perdona|perdone|disculpa|disculpe|disculpen|lo siento|en realidad|de hecho|mejor|aunque|pero|sino|caramba|rayos
  exclusion: (no|en (vez|lugar) de|olvida) [a] [el|la] ({player}|{card}|{number}|{letter})|a {player} no
  other_actor: "(fue|de parte de|por) {player} ,"
  swap: al revés|a la inversa|viceversa|[todo] lo contrario|al contrario

  yes: |
    sí|si|sip|sipi|simón|ajá|ujú|okey|vale|va|sale|dale|órale|ándale|venga|listo|hecho|ya está|bueno ,|de acuerdo|conforme|de una|eso|eso mismo|tal cual|así mismo|amén|yes
    claro [que sí|está]|por supuesto [que sí]|desde luego [que sí]|cómo no|por qué no|obvio|obviamente|evidentemente|naturalmente|efectivamente|en efecto|exactamente|definitivamente|totalmente|absolutamente|seguro|segurísimo|afirmativo|positivo
    confirmo|confirmamos|confirmado|confirmada|confírmalo|aprobado|aceptado|acepto|aceptamos|entendido|cien por (cien|ciento)|faltaría más|ya lo creo|y tanto
    [eso|esto|así|todo] [es|está|me parece|nos parece|suena] [<muy>] <bien>|[eso|sí] es (así|eso)|así (es|fue|mismo es)|eso es|ese es|esa es
    [eso] (es|fue) lo que (dije|dijimos|he dicho|quiero|queremos|conté)|eso (dije|he dicho|queremos|quiero)|[lo|me] (has (entendido|oído|dicho|pillado)|entendiste|oíste|escuchaste|dijiste) [bien|perfectamente]|tienes razón|acertaste
    adelante|hazlo|hágalo|hágale|procede|proceda|sigue|continúa|vamos [allá]|que así sea|así sea|(estoy|estamos) (de acuerdo|seguro|segura|seguros|seguras)
    (creo|supongo|parece|me parece|me temo|digo|dije|diría|he dicho) que sí|eso (creo|parece)|que sí
    sin (duda|dudas|problema|ninguna duda|lugar a dudas)|no hay (duda|problema|error|objeción)|ninguna (duda|objeción)|no cabe duda|nada que (cambiar|corregir|objetar)|no te equivocas|no está mal
  no: |
    no|nop|nel|nones|nah|negativo|qué va|para nada|en absoluto|de ninguna manera|de ningún modo|de eso nada|nada de eso|nada que ver|ni (hablar|de broma|loco|loca|de lejos|cerca|pensarlo|de coña)|jamás|nunca|no gracias|no señor
    [eso] [es|está] [muy|todo] (mal|incorrecto|falso|equivocado|erróneo|un error|mentira)|error|fatal
    (claro|por supuesto|desde luego|obvio|creo|me parece|me temo|supongo|dije|digo|he dicho) que no|que no|eso no|así no|mejor no|todavía no|aún no|ya no|no (creo|lo creo|exactamente|del todo|todavía|quiero|queremos)|casi
    [eso] no (es|era|fue|está) (así|eso|correcto|cierto|verdad|bien|ese|esa|lo que (dije|he dicho|dijimos|quiero|queremos))|[yo] no (dije|he dicho|dijimos|pedí) [eso|nada]|nadie (dijo|ha dicho|pidió) eso
    [me|lo] (entendiste|oíste|escuchaste|contaste|has (entendido|oído|escuchado|contado)) mal|no [me|lo] (entendiste|has entendido)|te (equivocas|equivocaste|confundiste|has (equivocado|confundido))
    cancela|cancélalo|cancelar|corrige|corrígelo|detente|no lo hagas|no (estoy|estamos) (de acuerdo|seguro|segura|seguros|listos)|(sí|si|vale|claro|bueno) [,] pero|, sí [,] (ya|claro) , (cómo no|seguro)|(cuenta|prueba|inténtalo) (otra vez|de nuevo)|excepto|salvo
  echo: |
    es (así|correcto) ?|eso es todo|[yo] (creo|supongo)|me temo|por fin|esta vez|ya te (dije|lo dije|lo he dicho)|date prisa|rápido|con eso
    lo siento [,] [{player}]|(adiós|chao|hasta luego|pobre) [,] [{player}]|[{player} es|es] culpable|que se vaya|fuera|dispara|fuego|a dormir|termina (el día|la partida)|buenas noches
    [son|hay|fueron] {number} [votos|manos|culpables]|ni (más|uno más) [,] ni (menos|uno menos)
    eso|esto|así|es|está|lo|el|la|que|todo|todos|yo|muy|mismo|tal|como|por mí|por nosotros|queremos|quiero|puedes|seguir|sigamos|hacerlo|dije|dicho
