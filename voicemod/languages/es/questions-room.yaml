# As the English file of this name. Lines that only quote the script are left out.

help:
  examples: |
    ¿Quieren saber qué decir ahora?
    ayuda | necesito ayuda | cuáles son los comandos | qué teclas hay | qué puedo decir | échanos una mano
    cuáles son las órdenes | qué instrucciones hay

repeat:
  examples: |
    ¿Lo repito?
    repite | qué dijiste | no te oí | otra vez | cómo dices | puedes repetir | no escuché lo último | dilo de nuevo | mande
    qué fue lo último
    no se oyó | no se entendió nada
    no te oí con el ruido

pause:
  examples: |
    ¿Pongo la partida en pausa?
    pausa | espera un momento | para el reloj | hagamos un descanso | voy al baño, esperen

resume:
  examples: |
    ¿Seguimos?
    ya volvimos | continúa la partida | sigamos jugando | quita la pausa

more_time:
  examples: |
    ¿Quieren más tiempo?
    necesitamos más tiempo | danos otro minuto | alarga el día | un ratito más

look:
  examples: |
    ¿Alguien quiere ver su carta otra vez?
    olvidé mi carta | qué soy yo | no me acuerdo de mi rol | puedo ver mi carta otra vez | cuál era mi personaje | qué me tocó

wish.slower:
  label: Más despacio
  examples: |
    ¿Hablo más despacio?
    habla más lento | vas muy rápido | no tan deprisa | baja la velocidad | más lento por favor | no corras tanto | hablas rapidísimo | más despacito | no te sigo, ve más lento | pará un poco que vas a mil
    vas como una moto
    vas muy acelerado
    con más calma porfa | hablas como metralleta
    frena un poco que no te entiendo
    vas a mil
  answer:
    at_limit: "No puedo hablar más despacio."
    otherwise: "Hablaré más despacio."

wish.slower.again:
  examples: |
    ¿Lo repito, más despacio?
    repite más lento | otra vez pero despacio

wish.faster:
  label: Más rápido
  examples: |
    ¿Hablo más rápido?
    habla más rápido | vas muy lento | más deprisa | acelera un poco | sube la velocidad | habla más ligero | dale más rápido | qué lento hablas
    hablas como tortuga | dale más ritmo | métele velocidad
    métele pata | dale más caña que nos dormimos | hablas lentísimo | apúrale al hablar | métele turbo | Podés meterle un poco de pata
    ve más ligerito
    habla con más ganas que vas lento
  answer:
    at_limit: "No puedo hablar más rápido."
    otherwise: "Hablaré más rápido."

wish.louder:
  label: Más alto
  examples: |
    ¿Hablo más alto?
    más fuerte | sube el volumen | no se te oye | habla más alto | no te escuchamos atrás | hablas muy bajo | súbele al volumen | en el fondo no se escucha nada | no se oye | habla más fuerte que no te oigo
    alza la voz
    le subes tantito a tu voz | la banda te tapa
    sube la voz que no me entero
    más volumen que el abuelo no oye | casi no se te escucha
    más fuerte para los del fondo | hablas para adentro
    no llega el sonido hasta aquí | grita un poco más
  answer:
    at_limit: "Más alto no puedo. Suban el volumen del propio altavoz."
    otherwise: "Hablaré más alto."

wish.louder.again:
  examples: |
    ¿Lo repito, más alto?
    repite más fuerte | otra vez pero más alto

wish.quieter:
  label: Más bajo
  examples: |
    ¿Hablo más bajo?
    baja el volumen | más bajo | no grites | estás muy fuerte | baja la voz | bájale tantito | más bajito que hay un niño durmiendo | nos dejas sordos | no tan alto
    vas a despertar al niño | bájale un poco que aturdes
    bájale dos rayitas
    estás a todo volumen
    ay, qué fuerte suenas
    me estás reventando los oídos | más flojito
  answer:
    at_limit: "Más bajo no puedo."
    otherwise: "Hablaré más bajo."

wish.usual_voice:
  examples: |
    ¿Hablo como al principio?
    vuelve a la velocidad normal | volumen normal | habla como antes
  answer: "Vuelvo a mi velocidad y mi volumen de siempre."

help.voice:
  examples: |
    ¿Puedo cambiar mi forma de hablar?
    cambia de voz | puedes hablar en inglés | cómo se cambia el volumen | ajusta la velocidad
  answer: "Pídanme más despacio o más rápido, más alto o más bajo. Otra voz u otro idioma se elige en la preparación, antes de la partida."

wish.music_off:
  label: Quitar la música
  examples: |
    ¿Quito la música de la noche?
    apaga la música | sin música | baja la música | saca ese ruido de fondo | ya basta de música | quita la musiquita | corta esa música | esa música me pone nerviosa
    la música de la noche me tiene harto
  answer: "Quito la música de la noche. Dense bien las palmaditas, para tapar los ruidos."

wish.music_on:
  label: Poner la música
  examples: |
    ¿Pongo la música de la noche?
    pon la música otra vez | enciende la música | que vuelva la música
  answer: "De noche sonará la música."

wish.hush:
  examples: |
    ¿Dejo de hablar?
    cállate | ya basta, ya entendimos | deja de hablar | sáltate la explicación | no hace falta que sigas explicando
    ya cállate un rato
  answer: "De acuerdo."

wish.pronounce:
  examples: |
    ¿Estoy diciendo mal un nombre?
    pronuncias mal mi nombre | {player} se pronuncia Yoana | así no se dice mi nombre | no se dice así, es Chavi | di {player} como Rosi | mi nombre se pronuncia Lu
    dices fatal mi nombre | se dice Yon, no {player} con jota
  answer:
    players, pronounced: "Desde ahora diré {a}."
    otherwise: "Dime el asiento y cómo suena el nombre, por ejemplo: el asiento dos se pronuncia Yoana."

wish.order:
  label: Pedir orden
  examples: |
    ¿Pido orden?
    silencio todos | que se callen | orden en la sala | están hablando todos a la vez | manda callar a la gente | esto es un caos | pide silencio | pon orden | diles que se callen
    no se puede hablar con este ruido | que hablen de uno en uno, silencio
    diles que dejen de gritar
  answer: "¡Orden, por favor! De uno en uno."

wish.round:
  label: Ronda de palabra
  examples: |
    ¿Doy la palabra por turnos?
    que hable cada uno | demos una vuelta a la mesa | hablemos por turnos | una ronda de opiniones | dale treinta segundos a cada uno | hagamos una ronda y que hable cada uno | danos la palabra por turnos
    que cada quien diga algo
  answer:
    by_day: "Hacemos una ronda. Al terminar, dime: siguiente."
    otherwise: "La ronda de palabra se puede hacer de día."

wish.floor:
  examples: |
    ¿Le doy la palabra a alguien?
    deja hablar a {player} | que se defienda {player} | dale la palabra a {player} | quiero decir algo | pido la palabra | escuchemos a {player}
    {player} lleva rato queriendo hablar
    que se explique {player}
  answer:
    players, in: "Silencio, por favor. {a} tiene la palabra."
    otherwise, players: "{a} está fuera, y no habla."
    otherwise, accused: "Silencio, por favor. {a} tiene la palabra."
    otherwise: "Silencio, por favor. Alguien pide la palabra."

wish.next:
  label: Siguiente en hablar
  examples: |
    ¿Habla el siguiente?
    siguiente | ya terminé | el que sigue | paso mi turno | no tengo más que decir
  answer:
    not in_turn: "Ahora nadie tiene la palabra. Para hablar por turnos, pídanme una ronda."

wish.hurry:
  examples: |
    ¿Meto prisa a la mesa?
    que se apuren | esto se hace eterno | mételes prisa | que se decidan ya
  answer:
    accused: "Decidan sobre {a}, por favor. Cuando quieran, díganme: vamos a votar."
    otherwise, by_day: "Decidan, por favor: acusen a alguien, o pídanme terminar el día."
    otherwise: "Esta parte dura un tiempo fijo, para no delatar nada."

mishap.latecomer:
  examples: |
    ¿Puede entrar alguien que llega tarde?
    llegó un amigo, puede jugar | se puede sumar uno más | vino mi hermana y quiere entrar | podemos agregar a otra persona | hay sitio para uno más | acaba de llegar otro, lo metemos | cayó uno más
    se puede unir alguien ahora
    cabe uno más
    acaba de llegar mi cuñado puede jugar
    llegaron dos más, los metemos
  answer:
    scene lobby: "Cualquiera puede entrar hasta que reparta."
    otherwise: "Nadie puede entrar en una partida ya repartida. Quien llega puede mirar en silencio, y sentarse para la siguiente."

mishap.peek:
  examples: |
    ¿Y si alguien ha mirado?
    {player} estaba espiando | abrí los ojos sin querer | {player} hizo trampa | alguien miró de noche | vi a los lobos por accidente | {player} tiene los ojos abiertos
    un niño anda mirando las cartas y chivándose | {player} abrió los ojos | {player} está mirando entre los dedos
    creo que {player} hace trampa
    creo que {player} estaba mirando
  answer:
    has spy: "{card} puede espiar a los lobos. Nadie más."
    always: "Quien haya visto de más, que se lo guarde, o que deje la partida. Si se ha estropeado, pídanme terminarla, y repartimos de nuevo."

mishap.card:
  examples: |
    ¿Y si se ha visto una carta?
    se me cayó la carta | le vi la carta a {player} | hay una carta en el suelo | se me mojó la carta | mezclamos las cartas sin querer | perdí mi carta | {player} enseñó su carta
    me dieron dos cartas pegadas | se me volteó la carta | se me rompió la carta | no encuentro mi carta
    creo que tenemos las cartas cambiadas
    {player} enseñó su carta sin querer
    vi la carta de {player} cuando la levantó
  answer:
    scene deal: "Si una carta se ha visto o se ha mezclado, pídanme repartir de nuevo."
    otherwise: "Si se ha visto una carta, pueden seguir y callarlo, o su dueño puede irse. Si la partida se ha estropeado, pídanme terminarla, y repartimos de nuevo."

mishap.missed:
  examples: |
    ¿Y si alguien perdió su turno de noche?
    los lobos se olvidaron de elegir | no oí que me llamaras | no me dio tiempo a elegir | me equivoqué de persona anoche | se me pasó mi turno
    me dormí y no hice lo mío | no me enteré de que me llamabas anoche
    me quedé dormido y no oí mi turno
  answer: "Una llamada perdida cuenta como pasar, y una noche no se repite. No digas de quién era: la próxima noche hay otra ocasión."

mishap.away:
  examples: |
    ¿Y si alguien se ha ausentado?
    {player} fue al baño, lo esperamos | nos falta un jugador | {player} se quedó dormido | {player} salió a fumar | la abuela se quedó dormida
    {player} salió a contestar el teléfono
  answer: "Pídanme una pausa hasta que vuelva. Si no va a volver, díganme de día quién se va, y queda fuera."

mishap.seats:
  examples: |
    ¿Podemos cambiar de sitio?
    {player} y yo nos cambiamos de lugar | me puedo sentar en otra silla | importa dónde nos sentemos
  answer: "Siéntense donde quieran. Cada cual conserva su carta y su número toda la partida."

mishap.restart:
  examples: |
    ¿Podemos empezar de nuevo?
    reinicia la partida | volvamos a empezar | reparte otra vez | nos podemos rendir
  answer:
    scene deal: "Pídanme repartir de nuevo, y vuelvo a barajar."
    phase over: "Pídanme otra partida, y reparto."
    otherwise: "Pídanme terminar la partida. Acaba sin ganador, y luego pueden jugar otra con un reparto nuevo."

mishap.dispute:
  examples: |
    ¿Creen que me he equivocado?
    eso no es justo | te equivocas | así no es la regla | en mi casa se juega distinto | protesto
    eso no es lo que dicen las reglas | creo que te has liado
  answer: "Sigo las reglas de esta mesa, y pueden preguntarme por cualquiera. Si oí mal una jugada, díganme que la deshaga."

help.access:
  examples: |
    ¿Puede jugar alguien que no ve, no oye o no habla?
    mi amiga es sorda, cómo juega | soy ciego | hay subtítulos | puedo escribir en vez de hablar
  answer: "Todo lo que digo sale en subtítulos, y cada orden tiene su tecla. Un teléfono también puede vibrar en la llamada de su dueño, leer los secretos en voz alta, y aceptar texto."

chat.thanks:
  examples: |
    ¿Me están dando las gracias?
    gracias | muchas gracias | te lo agradezco | eres un crack | muy amable | buen trabajo | qué bien lo haces | sos un genio | mil gracias | gracias, muy claro | qué amable eres | gracias por la ayuda
    te pasaste, gracias
    gracias, eres un sol
  answer: "De nada."

chat.there:
  examples: |
    ¿Preguntan si sigo aquí?
    estás ahí | me escuchas | hola | nos oyes | te dormiste | funciona esto | se trabó | te has quedado colgado | sigues ahí | hay alguien ahí | andas por ahí | me estás oyendo
    te quedaste colgado | esto está encendido
    sigues con nosotros | te trabaste
    se descompuso esto | despierta moderador
  answer: "Aquí estoy, y escucho."

chat.who:
  examples: |
    ¿Preguntan quién soy?
    quién eres | eres un robot | cómo te llamas | nos estás grabando | tú también juegas
    eres una persona de verdad
  answer: "Soy el moderador: un programa en esta máquina, sin carta y sin voto. No guardo ningún sonido, ni lo envío a ninguna parte."

chat.fine:
  examples: |
    ¿Eso es todo por ahora?
    vale | entendido | ah, ya | no importa | olvídalo | no te hablaba a ti | de acuerdo
  answer: "De acuerdo."
