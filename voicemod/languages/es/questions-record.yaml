# As the English file of this name. Lines that only quote the script are left out.

alive:
  examples: |
    ¿Quién sigue en juego?
    quiénes quedan vivos | quién sigue con vida | dime los que quedan | quiénes estamos todavía | lista de vivos | quién no ha muerto | quiénes seguimos | quién queda | quiénes siguen jugando
    quién queda en pie
    quiénes quedan con vida | dime los supervivientes | quién sigue entre nosotros

alive.count:
  examples: |
    ¿Cuántos jugadores quedan?
    cuántos quedamos | cuántos siguen vivos | cuántos somos | cuántos empezamos | cuánta gente queda
  answer:
    living: "Siguen en juego {n} de {m}."

alive.player:
  examples: |
    ¿Sigue en juego cierta persona?
    {player} sigue vivo | {player} está muerta | ya mataron a {player} | {player} sigue en la partida | estoy vivo | {player} ya salió | {player} está fuera | se fue {player} del juego
    {player} se va de la partida o qué
    yo sigo dentro | a {player} ya lo mataron
  answer:
    players, in: "{a} sigue en juego."
    players, not in: "{a} está fuera."

out:
  examples: |
    ¿Quién está fuera?
    quiénes han muerto | a quién hemos perdido | cuántos muertos van | quiénes están eliminados | dime los muertos | quién ha caído hasta ahora | cuántos muertos hay | a quiénes mataron ya
    quiénes ya no juegan | cuántos han caído
    quiénes han palmado
    quiénes han salido | cuáles son las bajas | quiénes están en el cementerio
    dime los eliminados
    quiénes han quedado fuera

out.how:
  label: Cómo salió cada cual
  examples: |
    ¿Cómo y cuándo salió alguien?
    de qué murió {player} | qué le pasó a {player} | cuándo salió {player} | a {player} lo echamos o se lo comieron | qué noche mataron a {player} | por qué está fuera {player}
    en qué día condenamos a {player} | quién mató a {player} | cómo murió {player} | a {player} lo mataron los lobos | cuándo echamos a {player} | qué día murió {player}
    a {player} la linchamos
  answer:
    players, in: "{a} sigue en juego."
    falls, cause night: "{a} cayó {when}. Nunca digo a manos de quién."
    falls, cause convicted: "Condenaron a {a} {when}."
    falls, cause left: "{a} tuvo que irse {when}."
    falls, cause grief: "{a} cayó {when}, con su pareja."
    falls, cause shot: "{a} cayó por el disparo de {b} {when}."
    falls, cause struck: "{a} cayó por el ataque de {b} {when}."
    falls, cause spent: "{a} cayó {when}, al atacar como {card}."
    falls, cause out: "{a} cayó {when}, por no copiar una declaración."

out.order:
  examples: |
    ¿En qué orden salieron?
    quién murió primero | quién fue el último en caer | quién fue la primera víctima | quién salió antes | dime los muertos en orden
  answer:
    fallen: "Por orden, desde el principio: {names}."

out.convicted:
  examples: |
    ¿A quién hemos condenado?
    a quién echamos ayer | a quién linchamos | a quiénes ha sacado el pueblo | condenamos a alguien ayer | a quién expulsamos el primer día
  answer:
    verdicts, convicted: "Condenaron a {a} {when}."
    otherwise, period: "No hubo ninguna condena {when}."
    otherwise: "Todavía no hay ninguna condena."
    period, falls, not cause convicted, not cause night: "También cayó {a} {when}."

last_night:
  examples: |
    ¿Qué pasó anoche?
    quién murió anoche | a quién se comieron los lobos | hubo muertos esta noche | quién cayó en la noche {number} | quién amaneció muerto | a quién mataron la primera noche | hubo alguna noche sin muertos
    qué ha pasado durante la noche | quién murió esta noche
    qué anunciaste esta mañana | estaba en el baño, a quién se comieron
    recuérdanos lo de anoche | qué noticias hubo al amanecer | a quién atacaron mientras dormíamos
    Murió alguien la primera noche
    qué pasó mientras dormíamos | a quién se comieron
    hubo bajas anoche | quién fue el que murió esta mañana
  answer:
    not dawned: "Esa noche no ha terminado todavía."
    dawned, not latest_night, night_victims: "Las bajas de la noche {n}: {names}."
    dawned, not latest_night, not night_victims: "En la noche {n} no cayó nadie."

last_night.quiet:
  examples: |
    ¿Por qué no cayó nadie en la noche?
    cómo es que no murió nadie | por qué no hubo víctima | qué significa que no haya muertos | por qué no mataron los lobos
    por qué hoy no hay cadáver
  answer:
    dawned, night_victims: "En la noche {n} sí hubo bajas: {names}."
    otherwise, dawned, fed: "Esa noche los lobos comieron, y no cazaron."
    otherwise, dawned, truce: "En esta mesa los lobos no cazan la primera noche."
    otherwise, all stops_attack: "Nunca digo por qué no cayó nadie. Quizá los lobos pasaron o no se pusieron de acuerdo, o actuó una de estas cartas: {cards}."
    otherwise: "Nunca digo por qué no cayó nadie. Quizá los lobos pasaron, o no se pusieron de acuerdo."

record.card_of:
  examples: |
    ¿Qué carta tenía alguien?
    qué era {player} | {player} era lobo | qué carta tenía {player} | {player} era de los buenos | acertamos con {player} | qué resultó ser {player} | {player} es el {card} | de qué bando era {player}
    qué personaje es {player} | el que echamos era lobo | le atinamos con {player} | qué le tocó a {player} | qué salió {player} | {player} al final era bueno | qué era {player} al final
    {player} era de los malos
    {player} tenía poder
  answer:
    meant, drew: "Luego {a} robó una carta nueva."
    meant, not shown, not told, in: "La carta de {a} no se ha mostrado, así que sigue siendo secreta."
    meant, not shown, not in: "La carta de {a} no se mostró, por las reglas de esta mesa."
    otherwise: "Una carta que no se ha mostrado sigue siendo secreta."
    players, in, not shown, any_claim: "{a} dijo ser {card} {when}."

record.shown:
  label: Cartas mostradas
  examples: |
    ¿Qué cartas se han mostrado?
    qué personajes han salido ya | qué eran los muertos | cuántos aldeanos han muerto | qué cartas se destaparon | cuántos buenos han caído
  answer:
    otherwise: "Todavía no se ha mostrado ninguna carta."

record.holder:
  examples: |
    ¿Quién es {card}, y sigue en juego?
    quién es la {card} | sigue viva la {card} | ya murió el {card} | quién tiene la carta del {card} | ya salió el {card} | quién era el {card}
    nos queda {card}
    se sabe quién es el {card} | ya mataron al {card}
    todavía hay {card} entre nosotros
  answer:
    holders, in: "Se mostró que {a} es {card}, y sigue en juego."
    holders, not in: "{a} era {card}, y está fuera."
    otherwise, rule reveal role, is dealt: "No se ha mostrado quién es {card}, así que esa carta sigue entre los vivos. Quién la tiene es secreto."
    otherwise: "No se ha mostrado quién es {card}. Quién tiene esa carta, y si sigue en juego, es secreto."

record.powers:
  label: Poderes usados
  examples: |
    ¿Qué poderes se han usado?
    el {card} ya actuó | ya gastó el {card} lo suyo | alguien ha usado su poder | le queda el poder al {card} | ha habido algún disparo | ya les dieron de comer a los lobos | a quién le disparó el {card}
    nadie ha disparado todavía | ya lloró el {card} | el {card} ya indultó a alguien | ya se destapó la {card}
    a la {card} le queda veneno
    la {card} ya usó el veneno
    el {card} llegó a disparar
    indultaron a alguien
  answer:
    powers_used, by_player: "{a} usó el poder de {card} {when}."
    powers_used, not by_player: "El poder de {card} se usó en la noche {n}."
    powers_used, hit: "Recayó en {b}."
    otherwise, is open_power: "{card} no ha usado su poder hasta ahora."
    otherwise, named_cards: "Lo que {card} ha hecho, o lo que le queda, es secreto."
    otherwise: "Hasta ahora no se ha usado ningún poder a la vista."

record.seats:
  label: Asientos
  examples: |
    ¿Quién se sienta dónde?
    qué número tiene {player} | quién está en el asiento {number} | cuál es mi número | dime el orden de los asientos | quién es el jugador {number}

record.neighbours:
  examples: |
    ¿Quién se sienta al lado de alguien?
    quiénes son los vecinos de {player} | quién está junto a {player} | quién tiene {player} a su izquierda | quién se sentaba a la par de {player} | a quién tengo a los lados
    a quién tiene {player} a la derecha
  answer:
    players, neighbours: "Por asientos, {a} está entre {b} y {c}."
    players, neighbours living: "Los más cercanos que siguen en juego son {b} y {c}."

record.singer:
  examples: |
    ¿Quién tiene que cantar hoy?
    a quién le toca cantar | quién cantó ayer | quién está hechizado
  answer:
    otherwise, sang: "{a} tuvo que cantar {when}."
    period, not sang: "Nadie tuvo que cantar {when}."
    not period, not singer: "Hoy no tiene que cantar nadie."

deck:
  examples: |
    ¿Qué cartas hay en juego?
    qué personajes hay en esta partida | con qué roles jugamos | qué hay en el mazo | dime las cartas que se repartieron | cuáles son los papeles de hoy
    qué roles metiste
    lee la lista de cartas | cuáles cartas se están usando | qué personajes entraron
    cuáles son las cartas de esta partida | recuérdame los personajes | cuáles son los roles del juego | qué cartas trae este mazo | qué papeles están en juego

deck.has:
  examples: |
    ¿Está {card} en esta partida?
    hay {card} | tenemos {card} hoy | jugamos con la {card} | cuántos aldeanos hay | entró el {card} en el mazo | hay más de un {card}
    metiste al {card}
  answer:
    named_cards, copies, one: "{card} está en el mazo."
    named_cards, copies, not one: "El mazo tiene {cards}."
    named_cards, is spare, not is dealt: "{card} es una carta de reserva, y solo entra si la roba la Actriz."

deck.left:
  examples: |
    ¿Qué cartas pueden seguir en juego?
    qué personajes quedan | qué roles no han salido todavía | qué cartas siguen ocultas | cuántos aldeanos quedan
  answer:
    unaccounted, rule reveal role: "Entre los vivos: {cards}."
    unaccounted, not rule reveal role: "No consta que estén fuera: {cards}. Alguna puede haber caído sin mostrarse."

wolves:
  examples: |
    ¿Cuántos lobos quedan?
    cuántos lobos hemos matado | ya cayó algún lobo | queda algún lobo | cuántos lobos nos faltan | cuántos lobos llevamos
    cuántos nos faltan por pillar
    hemos pillado algún lobo
  answer:
    wolf_cards, one: "El mazo empezó con una carta del bando de los lobos."
    wolf_cards, not one: "El mazo empezó con {n} cartas del bando de los lobos."
    not rule reveal none, not wolves_found: "Todavía no han encontrado a ninguno."

wolves.start:
  examples: |
    ¿Con cuántos lobos empezamos?
    cuántos lobos hay en total | cuántos lobos había al principio | cuántos lobos se repartieron | cuántos lobos hay en la partida | cuántos lobos hay
  answer:
    wolf_cards, one: "El mazo empezó con una carta del bando de los lobos: {cards}."
    wolf_cards, not one: "El mazo empezó con {n} cartas del bando de los lobos: {cards}."

accused:
  examples: |
    ¿Quién tiene una acusación o un juicio?
    a quién estamos juzgando | quién está en el banquillo | quién está acusado | hay alguien nominado | a quién estamos votando | hay un juicio ahora | a quién acusaron
    a quién juzgamos
    sobre quién votamos | quién está siendo juzgado | contra quién es la acusación
    a quién están acusando ahora

accused.by:
  label: Acusaciones
  examples: |
    ¿Quién acusó a quién?
    quién acusó a {player} | a quién acusó {player} | quién nominó a {player} ayer | han acusado a alguien hoy | {player} nominó a {player} | quién llevó a {player} a juicio | a quién han acusado más
    qué acusaciones hubo | a quién ha señalado {player} | quién mandó a {player} al banquillo | quién propuso a {player} | {player} ha acusado a alguien | quién fue el que nominó a {player}
    de quién fue la idea de acusar a {player}
    a quién no han acusado nunca
    {player} acusó a {player} o no | {player} ha nominado a {player} o no
    de quién fue la idea de juzgar a {player} | alguien me ha nominado
  answer:
    nominations, by_player: "{a} acusó a {b} {when}."
    nominations, not by_player: "Alguien que no dio su nombre acusó a {a} {when}."
    otherwise, players: "No tengo anotada ninguna acusación así de {a}."
    otherwise, period: "No hubo acusaciones {when}."
    otherwise: "Todavía no hay ninguna acusación."

record.seconds:
  label: Apoyos
  examples: |
    ¿Quién apoyó la acusación?
    quién secundó | quién apoyó lo de {player} | {player} lo secundó | ya lo apoyó alguien | anotaste mi apoyo | a quién secundó {player} ayer
    quién le hizo la segunda a {player}
    alguien lo secundó ya
    quién dio el apoyo
  answer:
    seconds, by_player: "{a} apoyó el juicio de {b} {when}."
    seconds, not by_player: "Alguien que no dio su nombre apoyó el juicio de {a} {when}."
    nominee: "La acusación contra {a} no tiene apoyo todavía."
    otherwise, players: "No tengo anotado ningún apoyo así de {a}."
    otherwise: "No tengo anotado ningún apoyo para eso."

record.votes:
  label: Votaciones
  examples: |
    ¿Quién votó culpable?
    quién votó contra {player} | quiénes levantaron la mano | cuántos votos tuvo {player} | cómo salió la votación de ayer | quién votó inocente | quiénes votaron para echar a {player} | cuál fue el recuento
    quién quiso perdonar a {player} | cómo quedó la votación | quiénes lo quisieron salvar | por cuántos votos salió {player} | quién votó a favor de {player} | cuántas manos hubo | fue unánime lo de ayer
    quién no levantó la mano
    quiénes levantaron la mano contra {player}
    fueron seis culpables lo de ayer verdad
    estuvo reñida la última
  answer:
    tallies, named, voters: "En el juicio de {accused} {when}, {n} de {m} votos fueron de culpable: {names}."
    tallies, named, sparers: "Por salvar a {accused}: {names}."
    tallies, named, not voters: "En el juicio de {accused} {when}, nadie votó culpable."
    tallies, not named: "En el juicio de {accused} {when}, {n} de {m} votos fueron de culpable. Me dieron la cuenta, y no los nombres."
    otherwise, players: "No ha habido una votación así sobre {a}."
    otherwise, period: "No hubo votación {when}."
    otherwise: "Todavía no ha habido ninguna votación."

record.voted:
  examples: |
    ¿Cómo votó alguien?
    qué votó {player} | {player} votó culpable | a quién votó {player} ayer | {player} levantó la mano | cómo ha ido votando {player} | qué voté yo | {player} votó contra {player} | contaste mi voto
    me contaste como culpable | {player} votó para echar a {player} | qué votó {player} en el juicio de {player} | {player} ha votado inocente alguna vez
  answer:
    ballots, cast guilty: "{a} votó culpable en el juicio de {b} {when}."
    ballots, cast spare: "{a} votó por salvar a {b} {when}."
    ballots, cast unknown: "Del juicio de {b} {when} solo tengo la cuenta, así que no sé qué votó {a}."
    otherwise, players: "No tengo anotado ningún voto así de {a}."
    otherwise: "Pregúntame con el nombre, porque no distingo quién habla."

record.trials:
  examples: |
    ¿Qué juicios ha habido?
    a quiénes hemos juzgado | cuántos juicios llevamos hoy | ya juzgamos a {player} | quién se salvó en el juicio | cómo acabó el juicio de {player} | al final condenamos a {player}
    cuántos juicios nos quedan | cuál fue el veredicto | {player} salió culpable o no | se salvó {player} | a quién juzgamos el primer día | queda otro juicio hoy | cuántos juicios han fallado
    da tiempo a otro juicio
    a {player} ya lo juzgamos | quién se libró ayer | quién zafó del juicio
    a {player} ya lo habíamos juzgado
  answer:
    verdicts, convicted: "Condenaron a {a} {when}, por {n} votos de {m}."
    verdicts, spared: "{a} se salvó {when}, con {n} votos de culpable de {m}."
    verdicts, halted: "El juicio de {a} {when} acabó sin votación."
    otherwise, not accused: "No tengo anotado ningún juicio así."
    trials_left, one: "El día termina con el próximo juicio fallido."
    trials_left, not one: "El día termina tras {n} juicios fallidos más."

record.claims:
  label: Declaraciones
  examples: |
    ¿Quién ha dicho ser qué?
    qué dijo ser {player} | quién dijo que era la {card} | alguien se ha declarado {card} | qué declaró {player} | repasa las declaraciones | {player} cambió su historia | qué dice {player} que es
    hay dos que reclamen la misma carta | hay dos que digan tener la misma carta | quién dice ser el {card} | {player} dijo qué era | de qué dijo que iba {player} | qué personaje dijo {player}
    alguien dijo ser aldeano
    hay dos que dicen ser {card}
    quién andaba diciendo que era el {card}
    quién salió diciendo que era {card} | cuándo dijo {player} que era la {card} | {player} dijo soy el {card} o entendí mal | quién se cantó {card} primero | alguien más va de {card}
    Cuándo salió {player} con que era {card} | {player} acaba de decir soy la {card} o escuché mal
    quiénes dicen ser el {card} | qué decía {player} que era | cuántos van de {card} | {player} no había dicho que era aldeana
    qué ha dicho cada uno que es | {player} es el que dice ser {card}
    quién anda diciendo que es {card} | de qué dice ir {player} | {player} se presentó como {card} o no | quién se destapó como {card}
  answer:
    claims: "{a} dijo ser {card} {when}."
    otherwise, players, any_claim: "{a} dijo ser {card} {when}."
    otherwise, players: "{a} no ha declarado ninguna carta."
    otherwise, named_cards: "Nadie ha dicho ser {card}."
    otherwise, period: "Nadie declaró una carta {when}."
    otherwise: "Nadie ha declarado ninguna carta."

record.unclaimed:
  examples: |
    ¿Quién no ha declarado ninguna carta?
    quién no ha dicho qué es | quiénes faltan por declararse | ya dijeron todos su rol | quién falta de decir su personaje
  answer:
    unclaimed: "De los vivos, no han declarado ninguna carta: {names}."
    otherwise: "Todos los vivos han declarado una carta."

majority:
  examples: |
    ¿Cuántos votos hacen falta?
    cuántos votos se necesitan para condenar | con {number} votos basta | cuál es la mayoría | necesitamos {number} votos | {number} a {number} lo condena | tiene que ser unánime | cuántas manos para echarlo
    la mayoría es de los vivos o de todos | alcanza con la mitad | con cuántos votos se condena
    con cuántas manos se va | cuánto es la mayoría | con cuántos votos se echa a alguien
    con cinco ya se va
    cuántos votos hacen falta ahora que no está {player}
  answer:
    always: "Es más de la mitad de los votos de quienes siguen en juego."

help.count:
  examples: |
    ¿Es la cuenta de la votación?
    más o menos la mitad culpable | casi todos | unas cuantas manos | {number} o {number} | {number} de este lado y {number} del otro | {number} más yo | los mismos de antes | media docena de manos
    once a favor y seis en contra | ocho culpables y siete inocentes | unos cinco votos | quedó cinco a cuatro
    {number} a favor y {number} en contra | {number} culpables, {number} inocentes | {number} votos contra {number} | {number} que sí y {number} que no
  answer:
    accused: "Necesito un solo número. Cuenten todas las manos levantadas por culpable, y díganmelo, por ejemplo: tres votos."
    otherwise: "No hay ninguna votación en marcha."

record.waiting:
  examples: |
    ¿Quién falta por votar?
    ya votaron todos | quién no ha votado | a quién estamos esperando
  answer:
    otherwise, accused: "Todavía no tengo la cuenta del juicio de {a}. No veo las manos, así que díganme cuántas hay."
    otherwise: "No hay ninguna votación en marcha."

recap:
  label: La partida hasta ahora
  examples: |
    ¿Qué ha pasado hasta ahora?
    haznos un resumen de la partida | qué me perdí | qué pasó ayer | ponnos al corriente | qué pasó el día {number} | qué ha hecho {player} hasta ahora | cómo terminó el día de ayer | qué acaba de pasar
    recapitula | sácame el historial de {player} | qué sabemos de {player} | cuéntame cómo va la cosa | qué fue lo último que anotaste
    cómo va la historia hasta ahorita
    salí a fumar qué me perdí | ponme al corriente | fui al baño qué ha pasado | fui por una chela qué me perdí
    cuéntale a {player} lo que ha pasado
    un resumen rápido
    estaba fuera, de qué me he perdido | ponme en situación
  answer:
    story, was dawns: "En la noche {n} no cayó nadie."
    story, was falls, cause night: "Perdimos a {a} {when}."
    story, was falls, not cause night: "{a} cayó {when}."
    story, was nominations, by_player: "{a} acusó a {b} {when}."
    story, was nominations, not by_player: "Acusaron a {a} {when}."
    story, was seconds, by_player: "{a} apoyó el juicio de {b}."
    story, was seconds, not by_player: "El juicio de {a} tuvo apoyo."
    story, was claims: "{a} dijo ser {card} {when}."
    story, convicted: "Condenaron a {a} {when}, por {n} votos de {m}."
    story, spared: "Juzgaron a {a} {when}, y se salvó, con {n} votos de culpable de {m}."
    story, halted: "El juicio de {a} {when} acabó sin votación."
    story, was survivors: "{a} sobrevivió."
    story, was powers_used: "El poder de {card} se usó {when}."
    story, was sang: "{a} tuvo que cantar {when}."
    story, was dusks: "La mesa terminó el día sin condena."
    otherwise, players: "No tengo anotada ninguna jugada de {a}."
    otherwise, period: "No tengo nada anotado {when}."
    otherwise: "Todavía no ha pasado nada."
    not period, not players, living: "Siguen en juego {n}."

record.day:
  label: Qué día es
  examples: |
    ¿Qué día de la partida es?
    qué día es | en qué ronda estamos | ya es de noche | cuántos días llevamos | es el tercer día o el cuarto | por qué día vamos | es de día o de noche | en qué día estamos | qué noche es esta
  answer:
    scene lobby deal: "La partida no ha empezado todavía."
    otherwise, phase night: "Es la noche {n}."
    otherwise: "La partida ha terminado."

time:
  examples: |
    ¿Cuánto tiempo queda?
    cuánto falta | cuántos minutos nos quedan | cuánto queda para la noche | cómo vamos de tiempo | queda mucho | qué marca el reloj | nos da tiempo | cuánto nos queda de día | falta mucho para votar
    cuánto tiempo tenemos | corre el tiempo | está corriendo el reloj | cuánto le queda de defensa
    se nos acaba el tiempo
    cómo va el reloj | queda mucho rato
    cuánto le queda a {player} para hablar
    da tiempo a otro juicio
  answer:
    otherwise: "Ahora no corre ningún reloj."

help.now:
  label: Qué hacer ahora
  examples: |
    ¿Qué hacemos ahora?
    qué sigue | y ahora | de quién es el turno | por dónde íbamos | qué hay que hacer | qué está pasando | ya toca votar | estoy perdido | qué viene después | estamos en pausa | a qué esperas
    quién habla ahora | le toca hablar a {player} | nos esperas a nosotros | en qué nos quedamos | no entiendo nada de lo que pasa | en qué estamos | qué toca ahora | ya estamos votando
    ya terminó el juicio | a quién le toca ahora | y después de esto qué | ya se puede acusar | qué estamos esperando
    qué estás esperando | qué opciones tenemos
    nos estás esperando
    pausaste el juego | está parado el juego | seguimos en pausa o no | has pausado la partida | a quién le toca
    me toca a mí
    a quién esperamos | sigue el juicio
  answer:
    paused: "La partida está en pausa. Díganme que siga cuando quieran."
    otherwise, scene lobby: "Tomen asiento, y luego pídanme que reparta."
    otherwise, rehearsing: "Esto es solo el ensayo. {text}"
    otherwise, scene deal: "Cada cual ve su carta en secreto, y luego empieza la partida."
    otherwise, scene over: "La partida ha terminado. Pídanme otra, o que cuente la historia."
    otherwise, shooter: "{a} tiene que decir a quién dispara, o decir que a nadie."
    otherwise, due count: "Cuenten las manos levantadas por culpable, y díganme el número."
    otherwise, asking: "Espero una respuesta. {text}"
    otherwise, phase night: "Es de noche. No abras los ojos hasta que llame a tu carta."
    otherwise, accused, due defence: "{a} hace su defensa final, y luego votan."
    otherwise, accused: "Es el juicio de {a}. Debatan, y cuando quieran, díganme: vamos a votar."
    otherwise, nominee: "Hay una acusación contra {a}. Otra persona puede apoyarla, para abrir el juicio, o acusar a alguien más."
    otherwise: "Hablen, en cualquier orden. Luego alguien acusa a un sospechoso, o me piden terminar el día."

help.eyes:
  examples: |
    ¿Podemos abrir los ojos?
    ya puedo mirar | ya amaneció | abrimos los ojos ya | hay que cerrar los ojos ahora
  answer:
    dark: "Todavía no. No abras los ojos hasta que llame a tu carta, o diga que ha amanecido."
    otherwise: "Ahora pueden tener los ojos abiertos. Yo aviso cuándo cerrarlos."

record.winner:
  examples: |
    ¿Terminó la partida, y quién ganó?
    quién ganó | ya ganamos | se acabó el juego | ganaron los lobos | por qué no ha terminado la partida
    ya se acabó
  answer:
    otherwise: "La partida no ha terminado. Lo diré en cuanto alguien gane."

record.scores:
  label: Puntos
  examples: |
    ¿Cómo van los puntos?
    quién va primero en puntos | cuántos puntos tengo | cuántos puntos tiene {player} | dime el marcador | cómo va la clasificación
    cuántos puntos llevo
    Cómo va el marcador
  answer:
    scores, one: "{guest} tiene un punto."
    scores, not one: "{guest} tiene {n} puntos."
    otherwise: "Todavía no hay puntos. Llegan al final de cada partida."

secret.wolves:
  examples: |
    ¿Quiénes son los lobos?
    dinos quién es el lobo | dame una pista | hay un lobo a mi lado | dime uno que sea inocente | sóplame quién es | {player} y {player} son del mismo bando | tengo un lobo sentado al lado
    quién es el asesino | dinos al menos uno | una pistita | quiénes son los malos
    aquí entre nos, {player} es lobo | los lobos son chicos o chicas
    dame una pistita | tírame una pista
    aquí entre nos, es {player}
  answer:
    phase over: "La partida ha terminado, así que pídanme la historia, y sabrán quién era quién."
    otherwise: "Eso es secreto, y no doy pistas. Solo puedo decir lo que ha visto toda la mesa."

secret.night:
  examples: |
    ¿Qué eligió alguien de noche?
    a quién miró la {card} | a quién protegió el {card} anoche | quiénes son los amantes | a quién van a atacar los lobos | me atacaron anoche | han convertido a alguien | qué vio la {card}
    quién está en la secta | cuál de ellos mató a {player} | a quién salvó el {card} | quién es mi enemigo | a quién van a matar hoy en la noche | me van a comer | qué le salió a la {card}
    a quién protegió el {card} | qué lobo eligió a {player} | me investigó alguien
    la {card} encontró algo | la {card} ya descubrió a algún lobo
    acertó el {card} anoche | a quién va a mirar la {card}
  answer:
    phase over: "La partida ha terminado, así que pídanme la historia, y sabrán qué pasó de noche."
    otherwise: "Lo que se elige o se averigua en secreto sigue siendo secreto hasta el final de la partida."

secret.opinion:
  examples: |
    ¿Qué opino yo?
    a quién votamos | {player} está mintiendo | tú qué harías | quién crees que es | me fío de {player} | quién va a ganar | vamos ganando | me conviene revelar mi carta | no te parece sospechoso {player}
    a quién deberíamos echar | tú a quién echarías | en mi lugar qué harías | de quién sospechas | a quién acuso | le creo a {player} | {player} dice la verdad | a quién votarías vos
    quién te parece más sospechoso | vos en mi lugar a quién echarías | me conviene decir ya quién soy | tú dices que nomine a {player}
    tú a quién votarías | quién crees que gana | a poco no está muy callado {player} | me conviene decir mi carta
    vamos bien encaminados | quién te da mala espina
    va a ganar el pueblo | crees que vamos a ganar
    tú qué harías en mi lugar
  answer: "No tomo partido ni doy mi opinión. Eso lo juzgan ustedes."

secret.unheard:
  examples: |
    ¿Qué dijo o hizo alguien en la mesa?
    qué acaba de decir {player} | por qué votó así {player} | por qué se ríe {player} | quién ha hablado más | por qué mataron los lobos a {player}
    qué le susurró {player} a {player} | quién se rio | qué argumento dio {player} | por qué acusó {player} a {player} | quién se movió de noche | qué dijo {player} en su defensa
    quién hizo ruido anoche
  answer: "Eso no puedo saberlo. Solo anoto las jugadas: quién acusó, apoyó, votó y declaró."

help.tips:
  examples: |
    ¿Tengo algún consejo?
    algún truco para ganar | qué estrategia me recomiendas | cómo se descubre a un lobo | consejos para principiantes | dame un consejo que soy malísima
    cómo se pilla a un lobo
    dame una pistita anda
  answer: "Comparen lo que dice cada cual con el mazo, y fíjense en quién acusa y vota a quién. Más consejos no doy."
