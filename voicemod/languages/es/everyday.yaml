# How people word the commands, beyond plain.yaml. A verb's infinitive takes all its forms.
# The subject may follow the verb, and the object may come first, so each order needs a template with its "a".

rules:
  algunos: "{number} [<manos>]|{players}"
  grupo: "{number} [<manos>] [<culpable>] ([de|por] (aquí|acá|ahí|allí|allá)|(de|en|por) (este|ese|aquel|el otro) lado|a la (izquierda|derecha))"
  acusar: |
    acusar|nominar|juzgar|enjuiciar|denunciar|señalar|culpar|procesar|postular|inculpar|imputar
    echar|linchar|eliminar|matar|colgar|ahorcar|expulsar|sacar|quemar|condenar|ejecutar|desterrar
  acusacion: acusación|nominación|denuncia|moción|propuesta|cargos
  banquillo: juicio|banquillo|estrado|horca|hoguera|paredón|tribunal
  on_trial: |
    <acusar> [a] {1}
    (proponer|elegir|escoger|nombrar|sugerir|apuntar|interrogar) a {1}|votar (a|por|contra) {1}|sospechar de {1}|ir (a por|por|contra) {1}
    (mandar|llevar|poner|enviar|sentar|siento|subir|someter|llamar|querer|meter) [a] {1} [a|en] <banquillo>
    (mandar|llevar|poner|enviar|sentar|subir|someter|llamar) (a|en) <banquillo> [a] {1}
    (<acusacion>|juicio) (contra|a|para|en contra de|es contra|va contra|va para) {1}
    (abrir|empezar|iniciar|hacer|pedir) juicio (a|contra|para) {1}
    {1} [ir|pasar|subir] a <banquillo>|{1} (sea|ser) (juzgado|juzgada)|a <banquillo> con {1}|(siente|sentar) {1} en <banquillo>|(echar la culpa|apuntar con el dedo) a {1}|(juzgáramos|juzguemos|acusáramos) a {1}
  apoyar: apoyar|secundar|respaldar|avalar|segundar
  mocion: eso|esto|<acusacion>|juicio|idea
  culpable: |
    culpable|de culpable|por culpable|a favor [de (condenar|condena|echar|eliminar) [a {player}]]|(para|por|de) (condenar|condena|echar|eliminar|matar|linchar|colgar|sacar) [a {player}]|síes|que sí
    (contra|en contra de) {player}|{player} [es] culpable
  inocente: inocente|no culpable|en contra|que no|no|noes|(para|por) (salvar|absolver|perdonar) [a {player}]|abstención|abstenciones|se abstienen
  manos: mano|voto|persona|jugador|brazo|de nosotros|votante
  votacion: votar|votación|voto|veredicto
  noche: noche|dormir|cama|anochecer
  dia: día|jornada|ronda|debate|discusión|turno|por hoy
  acabar: terminar|acabar|cerrar|finalizar|concluir
  empezar: empezar|comenzar|iniciar|abrir|arrancar|pasar a|ir a|saltar a|proceder (a|con)|hora de|momento de
  rato: momento|momentito|minuto|minutito|segundo|segundito|rato|ratito|instante
  quien: quién|quiénes|(qué|cuáles) (jugadores|personas)
  carta: carta|papel|personaje|rol|identidad
  lobo: lobo|hombre lobo|loba|malos
  ultimo: último|última|anterior|de antes
  holder: |
    {0} ser <card>|[yo] soy <card>|<card> (es {0}|soy yo)
    [{0}] tener carta de <card>
    [{0}] (usar|jugar|mostrar|revelar|enseñar|activar|sacar|utilizar|destapar|descubrir|ejercer) [carta|poder|habilidad] [de|como] <card>
    [{0} [,]] (como|siendo|en calidad de) <card>
    <card> {0}|{0} [,] (el|la) <card> [,]|(poder|habla) [de] <card>

commands:
  nominate:
    near: acusar acusación nominar nominación juicio sospechoso sospechosa lobo culpable presentar lanzar nuevo nueva otra votación
    wordings: |
      [{0}] <on_trial>
      <acusar> {0} a {1}
      a {1} [lo|la|le] <acusar> [{0}|yo]|a {1} (lo|la) (quiero|mando|llevo) (a|en) <banquillo>
      [{0}] (acusar|nominar) [a alguien]
      [{0}] (hacer|tener|presentar|haber) (acusación|nominación)
      [{0}] (acusar|nominar) [a] {1} (de|por|como) [ser] (<lobo>|{any})
      (mi|nuestro|nuestra) (sospechoso|sospechosa|candidato|candidata|nominado|nominada|acusado|acusada|voto|elección) (es|va) [para|por] {1}
      (sospechoso|sospechosa|candidato|candidata|nominado|nominada) de {0} es {1}
      (acusado|acusada|nominado|nominada) es {1}
      {1} (es|está|queda|ha sido|fue) (acusado|acusada|nominado|nominada) [por ({0}|mí)]
      <acusacion> de {0} [(contra|a|para|hacia) {1}]|<acusacion> (contra|a|para) {1} de [parte de] {0}
      {0} contra {1}|es {0} quien <on_trial>
      {0} (decir|proponer|querer|pedir) que <on_trial>|dice {0} que <on_trial>|de parte de {0} [,] <on_trial>
  second:
    near: acusación nominación moción juicio apoyo mano levantar
    wordings: |
      [{0}] [me|lo] <apoyar> [<mocion>]
      (lo|la) <apoyar> {0}|(apoya|secunda|respalda) {0}|<apoyar> yo
      {0} <apoyar> {player}
      [{0}] <apoyar> <mocion> (contra|a) {1}
      [{0}] <apoyar> (a|<acusacion> de|lo de|lo que dice) {player} [contra {1}]
      [{0}] (estar|estoy) (de acuerdo|a favor) [con ({player}|<mocion>)]|[{0}] (estar|estoy) (con {player}|contigo)|[{0}] (coincidir|concuerdo|concuerda) [con {player}]
      (me (sumo|uno|apunto)|{0} se (suma|une|apunta)|se (suma|une|apunta) {0}) [a <mocion>]|(cuenta|cuenten|contad) (conmigo|con {0})
      [<mocion>] (apoyado|apoyada|secundado|secundada) [por {0}]|[tener|hay] apoyo de {0}|{0} dar apoyo|(doy|tienes|tiene|cuenta con) mi apoyo
      (yo|{0}) también [<on_trial>|(lo|la) (acuso|acusa|nomino|nomina)]|también <on_trial>
    replies: |
      yo [mismo|misma|sí|lo hago]|{0} [sí|mismo|misma]|aquí|acá|presente|de acuerdo|igual|lo mismo digo
      sí|claro|por supuesto|desde luego|vale|dale|venga|cómo no
      {0} (dice que sí|levantar mano|tiene la mano (levantada|arriba))
  try:
    near: juicio acusación juntos dos
    wordings: |
      {0} (y|e) {1} (<acusar>|votar) [a|contra] {2}
      {0} (y|e) {1} (mandar|llevar|poner|querer) [a] {2} (a|en) <banquillo>
      a {2} [lo|la] <acusar> {0} (y|e) {1}|{2} (acusado|acusada|nominado|nominada) por {0} (y|e) {1}
      ({1} y yo|yo y {1}) (<acusar>|votar) [a|contra] {2}
  call_vote:
    near: votar votación empezar abrir iniciar hora momento final mano juicio pasar directo llamar convocar proceder someter
    wordings: |
      (votar|votación|veredicto) [(sobre|lo de) {player}]|<empezar> <votacion>|(pedir|llamar a|convocar|hacer|someter a) <votacion>
      (contar|levantar|ver) manos|manos arriba|cuenta (atrás|regresiva)|mano alzada
      (basta|suficiente) de (hablar|discutir|charla)|[ya] (oír|escuchar|hablar) (bastante|suficiente)|(<acabar>|saltar) (defensa|debate|discusión)
      (hora|momento) de (decidir|la verdad)|decidamos|y si votamos|ya (decidimos|hemos decidido)|que (decida|hable) (aldea|pueblo|mesa)|(no hay|no tengo|no tenemos) nada más que decir
  hands:
    near: culpable mano voto votar persona total cuenta recuento resultado levantar alzar arriba final contar salir votación
    wordings: |
      {0} <culpable>|{0} <manos> [<culpable>]|{0} [<manos>] (votar|decir|creer) <culpable>|{0} [<manos>] quieren (echar|condenar|eliminar|sacar) [a {player}]
      {0} [<manos>] (levantar|alzar) [mano]|{0} (en total|arriba)|(levantar|alzar) mano {0}|votar <culpable> {0}
      {0} [<manos>] [<culpable>] de {number} [<culpable>]
      {0} [<manos>] [<culpable>] [,] [y|contra|a|por] {number} [<manos>] <inocente>
      {0} <culpable> [,] [y] (el resto|los demás) <inocente>
      [quedó] {0} [<manos>] (a|contra) {number} [,] <culpable>
      {number} [<manos>] <inocente> [,] [y] {0} [<manos>] <culpable>
      (culpable|manos|votos|cuenta|recuento|total|resultado) [es|son|de] {0}
      (contar|haber|tener|ver|son|somos|fueron|salir|van|anotar|apuntar) {0}
      , {0} ,
      {number} [<manos>] <inocente>
      unanimidad|unánime
    sum: |
      {number} (<manos> [<culpable>]|<culpable>) [,] (y|más) ({number} [más]|{players}) [<manos>] [<culpable>]
      {number} [,] (más ({number}|{players})|y {number} más) [<manos>] [<culpable>]
      {players} y {number} más [<culpable>]
      <grupo> [,] [y] <grupo> [[,] [y] <grupo>] [[,] <culpable>]
    rest: |
      (todos|todas|todo el mundo) [votar|decir] [culpable] [,] (menos|salvo|excepto) <algunos> [[,] [votar] culpable]
      <algunos> [votar|decir] <inocente> [,] [y] (el resto|los demás) [votar|decir] <culpable>
      todos [votar|decir] culpable|todas las manos
    zero: |
      (nadie|ninguno|ningún|ninguna|ni un|ni una|no hay) [solo|sola] (<culpable>|mano|voto) [<culpable>]
      nadie (votar|levantar|decir) (mano|<culpable>)|todos [votar|decir] inocente
    one: |
      (un|una) [solo|sola] (culpable|mano|voto|persona) [<culpable>|votar <culpable>|levantada]
    replies: |
      [mal|incorrecto|te equivocas|contaste mal] [,] [son|hay|eran|fueron] {0} [<manos>|<culpable>]
  vote:
    near: votar voto mano levantar solo únicos
    wordings: |
      {0} (votar|decir) <culpable>|{0} (levantar|alzar) mano|{0} (tienen|tiene|con) mano (arriba|levantada)
      (votar|decir) <culpable> {0}|(levantar|alzar) mano {0}|(votos de|manos de|culpable ,|a favor ,|votos de culpable ,) {0}
  power:
    wordings: |
      (usar|jugar|activar|utilizar) (carta|poder|habilidad) [especial]
  claim:
    near: carta papel personaje rol declarar verdad verdadero verdadera auténtico auténtica confesar jurar revelar realidad
    wordings: |
      [{0}] (declarar|decir|afirmar|asegurar|jurar|confesar|confieso|admitir|sostengo|sostiene|proclamar|reclamar|revelar|presentar) [que] [ser|como|tener carta de] {1}
      (dice|afirma|asegura|declara) {0} [que] ser {1}
      [yo] soy {1}|{1} soy yo|{0} es {1}|[yo] tengo [carta de] {1}|mi <carta> es {1}|me (tocó|ha tocado|salió) {1}|(yo|{0}) también [ser] {1}
      [{0}] (hacer|tener) declaración|[{0}] declarar carta|declaración de {0} [,] {1}|(anotar|apuntar|poner) a {0} como {1}
  dusk:
    near: día noche hoy fase ronda dormir temprano directo pasar fin
    wordings: |
      (<acabar>|saltar|fin de|basta) <dia>|<dia> (<acabar>|terminado)|dar por (terminado|acabado) <dia>
      (<empezar>|caer|llegar|venir|venga|traer|hacer de|sea de|mandar a|avanzar a) <noche>|a (dormir|la cama)|anochezca|anochecer|buenas noches|, noche ,|dormir
      no [querer|ir a] (acusar|nominar|juzgar|condenar|matar|linchar|echar|eliminar) a nadie|no (hay|habrá) [más] (acusaciones|nominaciones|juicio|juicios)|nadie [más] (quiere|va a) (acusar|nominar)|hoy pasamos
  undo:
    near: último última anterior jugada movimiento paso acción orden acusación nominación declaración voto error dije
    wordings: |
      deshacer [eso|<ultimo>]|(deshacer|borrar|anular) [eso|<ultimo>] , (fue|ha sido) [un] error|(deshacer|borrar|anular|cancelar) [<ultimo>] que (dije|dijimos|he dicho|hice|hiciste|has hecho|acabas de hacer)|(borrar|anular|cancelar|quitar|retirar|revertir|corregir|tachar) (eso|<ultimo>|<acusacion>|declaración|jugada)|bórralo|anúlalo
      (volver|ir|dar marcha|echar|paso) [para|hacia] atrás|marcha atrás|retroceder|regresar|rebobinar|, atrás ,
      (nos|me) (equivocar|confundir)|[eso] (fue|es|ha sido|hubo) error|(entendiste|oíste|has entendido) mal|eso (está|estuvo) mal|eso no (es|era) lo que (dije|dijimos)
  repeat:
    near: repetir último frase pregunta
    wordings: |
      repetir|decir (otra vez|de nuevo)|volver a decir|, (otra vez|de nuevo|una vez más) ,|(qué|cómo) (has dicho|dijiste|dices|dijo|decías|acabas de decir)|, (qué|cómo|perdón|mande) ?|, mande ,
      no [te|lo] [he|hemos|ha] (oír|oye|escuchar|entendí|entendido|entendimos)|no (alcancé|alcanzamos|llegué) a (oír|escuchar)|no (me he|nos hemos) enterado
  pause:
    near: pausa juego partida reloj tiempo breve corto baño beber
    wordings: |
      pausa|pausar|dejar [juego|partida] en pausa [un <rato>]|(tomar|hacer) (respiro|descanso|pausa)|descanso|descansar|receso|tiempo (muerto|fuera)|(parar|para|detener|congelar) (reloj|tiempo|cronómetro|[un] <rato>)|(parar|para|detener) (juego|partida) un <rato>
      (espera|espérate|esperar|aguanta) [un <rato>]|un (momento|momentito|segundo|segundito|instante)|, (alto|para|detente) ,
  resume:
    near: juego partida jugar reloj tiempo pausa otra vez
    wordings: |
      continuar|seguir|reanudar|retomar|proseguir|prosigue|adelante|(quitar|<acabar>|fin de|salir de) (pausa|descanso)|volver a (juego|jugar|partida)|ya (volvimos|estamos [de vuelta|todos|listos]|hemos vuelto)|a jugar
  more_time:
    near: déjanos tiempo reloj minuto hablar discutir pensar decidir debatir día juicio par extra más
    wordings: |
      más (tiempo|minutos)|(tiempo|minutos) (extra|adicional)|prórroga|[{number}|par de] <rato> (más|extra)|(otro|otros) [{number}|par de] <rato>|poco más [de tiempo]
      (alargar|ampliar|extender|extiende|prolongar|añadir|agregar|sumar) [{number}] (tiempo|día|plazo|minuto|reloj)|(dar|necesitar) ({number} minutos|tiempo)|(aún|todavía) no [hemos] (terminar|acabar)|no (estamos listos|hemos (terminado|acabado))
  look:
    near: carta papel otra vez secreto privado
    wordings: |
      [{0}] [volver a] (ver|mirar|revisar|consultar|comprobar|checar) (mi|su) <carta>
      (mostrar|enseñar|recordar|decir) (mi|su) <carta> [a {0}]|(mostrar|enseñar|recordar) a {0} su <carta>|(mostrar|ver) <carta> de {0}
      [{0}] (olvidar|no recordar|no (me acuerdo|se acuerda) [de]|no saber) ((mi|su) <carta>|(qué|quién) (soy|era|es)|(qué|cuál) [es] [mi|su] <carta> [tener|ser])
      a {0} se le olvidar su <carta>|cuál (es|era) mi <carta>|(qué|quién) soy|qué <carta> (tengo|soy|me tocó)
  leave:
    near: juego partida casa fiesta mesa temprano dormir
    wordings: |
      {0} se (va|fue|marcha|marchó|retira|sale|ha (ido|marchado))|se (va|fue|marcha|marchó|retira|ha (ido|marchado)|tiene que ir) {0}|me (voy|marcho|retiro|salgo) [ya] ,|me voy a casa
      {0} [se] acaba de (ir|irse|marchar|marcharse)|{0} [se] (tiene que|debe|necesita|quiere) (irse|marcharse|retirarse|salir)|{0} se (tiene que|debe|quiere) (ir|marchar|retirar)|(tengo que|debo|necesito) (irme|marcharme|retirarme)|me (tengo que|debo) (ir|marchar|retirar)
      [{0}] (abandona|abandono|deja|dejo) (partida|juego)|{0} (abandona|deja de jugar)|{0} [ya] no (juega|sigue|quiere (jugar|seguir)|puede (seguir|jugar|quedarse)) [más|jugando]|ya no juego
      (sacar|quitar|retirar) a {0} de (partida|juego)|(sácame|quítame) de (partida|juego)|(seguimos|sigan) sin ({0}|mí)|alguien se (va|tiene que ir)
  quit:
    near: juego partida entero entera completo definitivamente todo
    wordings: |
      (<acabar>|cancelar|abandonemos|abandonar la|abandonamos|suspender|anular|abortar|parar|para|detener|fin de|salir de|dejemos|dejamos) (partida|juego)|(dejamos|dejemos|dejar|paremos) de jugar|[ya] no queremos (jugar|seguir) [más|jugando]|nos rendimos|apágate|lo dejamos aquí
  skip_look:
    near: jugador persona turno
    wordings: |
      saltar [a {player}]|sáltalo|sáltala|sáltate a {player}|siguiente|{player} no está
  end_rehearsal:
    near: esta este parte todo resto
    wordings: |
      (saltar|parar|terminar|cancelar|basta|sin) [de] (ensayo|ensayar|práctica|tutorial)|saltar [parte]|ya sabemos jugar
  redeal:
    near: carta mazo partida otra vez
    wordings: |
      (repartir|barajar|empezar) [cartas] (otra vez|de nuevo)|volver a (repartir|barajar|empezar)|(nuevo|otro) reparto|(nuevas|otras) cartas
  again:
    near: empezar partida juego ronda jugar nuevo nueva mismo repartir
    wordings: |
      (otra|otro|nueva|nuevo|siguiente) [partida|juego|ronda|vez]|una [partida|ronda|vez] más|revancha|de nuevo|volver a (jugar|empezar|repartir)|repetimos|repartir|barajar|seguir jugando|(echar|jugar) otra
  recap:
    near: juego partida historia cada noche todo pasar realidad
    wordings: |
      resumen|resumir|historia|repaso|repasar|recapitular|crónica|qué [haber] (pasar|ocurrir|suceder)|contar (todo|partida|lo que pasó)|<quien> (era|eran) (quién|qué|<lobo>|{card})|qué era cada (uno|una|quien)|(revelar|mostrar|enseñar|decir) (cartas|roles|papeles|personajes)|cómo fue
  goodbye:
    near: hoy noche juego partida jugar divertido
    wordings: |
      adiós|chao|chau|bye|hasta (luego|pronto|mañana|la próxima|otra)|nos (vemos|vamos)|buenas noches|<acabar>|se acabó|eso es todo|(basta|suficiente) [por hoy]|lo dejamos|apágate|apagar|salir
      [ya] no [queremos] (jugar|más) [más|partidas|otra]|gracias por (todo|jugar|moderar|la partida)

powers:
  by_a_player:
    near: carta poder habilidad papel derecho autoridad especial usar mostrar jugar revelar juicio
    wordings: |
      <holder>
      <holder> [,] [y|así que] [yo] <deed>
      <holder> [y] [usar] (contra|sobre|con) {1}
      [{0}] <deed> (como|con|usando|porque soy|soy) <card>
      <card> [{0}] <deed>
  by_the_card:
    near: carta poder disparo último
    wordings: |
      [[soy|como] <card> [y]] [yo] <deed>

answers:
  player: |
    (elegir|escoger|nominar|acusar|disparar|matar|apuntar|querer|votar|llevar|señalar|ir (a por|por)|me quedo con) [a] {0} [conmigo]
    (elección|objetivo|víctima|respuesta|voto) (es|va) [para] {0}|(es|será|que sea|tiene que ser|a|para) {0}
  number: "{0} (personas|en total|de nosotros)|(son|hay|somos|contar) {0}"
  card: "carta [de] {0}"
  letter: "letra {0}|{0} de {any}"
  none: ni (uno|una)|ninguna mano|ningún voto
  go: listo|lista|listos|ya|ya está|hecho|siguiente|seguir|continuar|adelante|vale|okey|sí|dale|vamos|empezar|ya la vi
  nobody: |
    nadie|ninguno|ninguna|paso|me abstengo|no gracias|prefiero no [disparar|hacerlo]|mejor no|esta vez no
    no [querer|ir a] (disparar|elegir|matar|llevar|tirar) [a nadie]|(bajar|guardar) (arma|escopeta|bala)|disparar a el aire|perdonar a todos|me voy (en paz|solo|sola)
  cancel: cancelar [eso]|olvídalo|déjalo|da igual|no importa|nada

lookalikes: |
  (alguien|quién) [me|lo|la] (apoya|secunda)|(necesito|falta|busco) [un] apoyo
  {player} es [un|una|el|la] (lobo|loba|hombre lobo)
  (creo|apuesto|sé|seguro|sospecho|para mí) [a] que {player} es {card}
  (mi|tu|su) voto|(voto|digo) (culpable|inocente)|{player} es (culpable|inocente)
  (necesitar|hacen falta|hace falta|faltan|basta con|bastan) {number} [<manos>] [<culpable>]|el acusado|la acusada|el voto de|(estamos|está|seguimos) en pausa|(con|en|durante) la pausa|qué (estamos|están) esperando|{number} de {number} [<manos>] [votar|decir] <inocente>
  (tu|su) apoyo ,|(acusación|nominación) de {player} (es|fue|era) {any}|somos {number} jugadores|{number} (manos|votos) más ,
  {number} (minutos|veces|días|noches|años)
