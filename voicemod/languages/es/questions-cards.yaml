# As the English file of this name. Lines that only quote the script are left out.

explain:
  examples: |
    ¿Qué hace {card}?
    explica el {card} | para qué sirve la {card} | cómo funciona el {card} | cuál es el poder del {card} | qué es el {card} | no entiendo a la {card} | de qué va el {card} | háblame del {card}
    qué diferencia hay entre el {card} y el {card} | qué hace un aldeano | qué hace el hombre lobo | qué hace mi carta | y el {card} qué | qué onda con el {card} | el {card} qué poder tiene
    el {card} de qué sirve | qué rollo con la {card} | qué tiene de especial el {card} | cuéntame lo del {card} | y eso del {card} cómo es | qué puede hacer la {card}
    me ha tocado el {card} y no sé qué es
    a quién busca el {card}
    perdón qué es un {card} | repíteme lo de la {card}
  answer:
    named_cards, not in_game: "{card} no está en esta partida."

explain.all:
  examples: |
    ¿Qué hacen las cartas de esta partida?
    explica todos los personajes | dinos qué hace cada carta
  answer:
    otherwise: "En esta partida solo hay aldeanos y hombres lobo comunes."

explain.self:
  examples: |
    ¿{card} puede elegirse?
    el {card} se puede proteger a sí mismo | la {card} puede salvarse ella misma | el {card} puede usarlo consigo mismo | puedo elegirme a mí
    la {card} puede gastar la cura en ella | el {card} vale que se elija a él
    el {card} se puede disparar a sí mismo
  answer:
    action victim: "{card} puede salvarse, si es la víctima de la manada."
    action kill others: "{card} no puede matarse."
    action anyone, not is cult_leader: "{card} puede elegirse."
    action anyone never: "Pero a cada persona solo una vez, también a sí."
    action anyone not_next_night: "Pero no dos noches seguidas."
    action others, not action kill others: "{card} tiene que elegir a otra persona."
    action non_wolves: "{card} tiene que elegir a alguien que no sea lobo."
    is cult_leader: "{card} está en la secta desde el principio, y solo recluta a otros."
    is mayor: "{card} puede llevar a juicio a cualquiera con vida, también a sí."
    is aims_by_day, not is mayor: "De día, {card} tiene que elegir a otra persona con vida."
    otherwise: "{card} no elige a nadie. {about}"

explain.again:
  examples: |
    ¿{card} puede elegir dos veces a la misma persona?
    el {card} puede repetir | el {card} puede proteger al mismo dos noches seguidas | la {card} puede volver a mirar al mismo | la {card} puede hechizar al mismo dos noches al hilo
    el {card} tiene que ir cambiando de persona | la {card} me puede elegir dos noches seguidas
    la {card} tiene que elegir a uno distinto cada noche
  answer:
    action never: "{card} solo puede elegir a cada persona una vez en toda la partida, y pasa si no le queda nadie."
    action not_next_night: "{card} no puede elegir a la misma persona dos noches seguidas, pero sí más adelante."
    is cult_leader: "{card} tiene que reclutar a alguien nuevo cada vez."
    action always repeats, not is cult_leader: "{card} puede volver a elegir a la misma persona, cualquier noche."
    otherwise: "Eso no se plantea con {card}. {about}"

explain.uses:
  examples: |
    ¿Cuántas veces puede actuar {card}?
    el {card} es de un solo uso | el {card} puede hacerlo más de una vez | cuántas pociones tiene la {card} | la {card} actúa todas las noches | cuántas vidas tiene el {card}
    el {card} tiene un intento o varios | al {card} se le gasta el poder | cuántos tiros tiene el {card}
    la {card} mira todas las noches
    el {card} mata una sola vez
  answer:
    action single unlimited all, not is baker: "{card} actúa cada noche, una vez."
    action single unlimited later: "{card} actúa una vez por noche, desde la segunda."
    action single first, not is spy: "{card} solo actúa la primera noche."
    action single limited, one: "{card} puede hacerlo una vez por partida."
    action single limited, not one: "{card} puede hacerlo {n} veces por partida, una por noche."
    is baker: "{card} puede dar de comer a los lobos una vez por partida."
    is cryptographer: "{card} da una letra cada día, cuando está fuera."
    power_uses, one: "{card} puede usar su poder una vez por partida."
    power_uses, not one: "{card} puede usar su poder {n} veces por partida."
    survivals, one: "{card} solo sobrevive una vez."
    survivals, not one: "{card} sobrevive {n} veces."
    is auditor: "{card} puede sobrevivir a cada condena, si acierta los números cada vez."

explain.when:
  examples: |
    ¿Cuándo actúa {card}?
    el {card} se despierta de noche | el {card} puede actuar durante un juicio | en qué momento usa su poder la {card} | la {card} puede hacerlo de día
    en qué momento tiene que saltar el {card} | el {card} puede actuar en pleno juicio | la {card} va de día o de noche
    el {card} cuándo puede meterse
  answer:
    action all, not is werewolf: "A {card} se le llama de noche, desde la primera."
    action first, not action all, not is spy: "A {card} solo se le llama la primera noche."
    is spy: "{card} puede espiar cualquier noche, mientras los lobos están despiertos."
    action later, not action all: "A {card} se le llama de noche, desde la segunda."
    is wolf: "{card} despierta con la manada cada noche."
    is heir: "{card} despierta en la llamada de la Vidente, desde la noche después de que esta caiga."
    power day: "{card} actúa cualquier día, pero no durante un juicio."
    power trial: "{card} actúa durante un juicio, antes de contar los votos."
    power any: "{card} puede actuar en cualquier momento del día, también en un juicio, hasta que se cuentan los votos."
    power dawn: "{card} solo actúa cuando está fuera, justo al empezar un día."
    power defence: "{card} solo actúa cuando está fuera, en un juicio, antes de votar."
    power night: "{card} puede actuar en cualquier momento de la noche."
    power shot: "{card} actúa al caer, antes de que pase nada más."
    otherwise: "A {card} nunca se le llama de noche. {about}"

explain.how:
  examples: |
    ¿Cómo usa {card} su poder?
    qué tiene que decir el {card} para usarlo | cómo se activa el {card}
  answer:
    is day_power: "Dime tu nombre, y que eres {card}. Luego confirma en secreto, y tu carta se muestra."
    power shot: "Cuando {card} cae le pido un nombre, y lo dice en voz alta."
    power night: "{card} pulsa de noche la tecla más o la barra espaciadora, o el botón del teléfono."
    action picks: "Cuando llame a {card} de noche, marca o toca la elección, en silencio. La respuesta te llega solo a ti."
    otherwise: "{card} no tiene nada que decirme. {about}"

explain.side:
  examples: |
    ¿De qué bando es {card}?
    el {card} es lobo | la {card} es buena o mala | con quién va el {card} | el {card} despierta con los lobos | el {card} es del pueblo
  answer:
    is wolf: "{card} es del bando de los lobos, y despierta con la manada."
    not is wolf: "{card} no es lobo, y no despierta con la manada."
    is ally: "Pero esa carta gana con los lobos."
    is finds_wolves: "Sabe quiénes son, y ellos no saben de esa carta."
    is own_ending: "Esa carta tiene su propia forma de ganar."
    is turns: "Aunque puede acabar en el bando de los lobos."

explain.knows:
  examples: |
    ¿A quién conoce {card}?
    el {card} sabe quién es la {card} | la {card} y el {card} se conocen
  answer:
    is wolf: "{card} sabe quiénes son de la manada, pero no sus cartas."
    is couple: "La Novia y el Novio saben quién es el otro, desde la primera noche."
    otherwise: "{card} empieza sin saber la carta ni el bando de nadie."

explain.win:
  examples: |
    ¿Cómo gana {card}?
    qué necesita el {card} para ganar | el {card} gana con los lobos | cuál es el objetivo de la {card} | el {card} gana solo
    qué busca el {card}
  answer:
    is couple: "La Novia y el Novio solo ganan juntos, siendo los dos últimos con vida. No comparten ninguna otra victoria."
    is cult_leader: "{card} gana en solitario, incluso fuera, cuando todos los vivos están en la secta, y no comparte otra victoria."
    is first_out: "{card} gana en solitario si cae antes que nadie."
    is convicted: "{card} gana en solitario si recibe una condena."
    is last_living: "{card} gana en solitario si es la última persona con vida."
    is wins_with_village: "{card} gana con la aldea, con vida o fuera."
    is wins_with_wolves: "{card} gana con los lobos, con vida o fuera."
    is wins_with_nobody, not is couple, not is cult_leader: "Esa carta no comparte la victoria de ningún bando."
    is turns: "Quien se ha pasado a los lobos gana con ellos."

explain.seen:
  examples: |
    ¿Qué averigua la Vidente de {card}?
    el {card} sale como lobo si lo miran | cómo ve la {card} al {card}
    el {card} le sale lobo al {card} | si el {card} mira a la {card} qué le dices
  answer:
    inspected, is seen_as_wolf: "Para la Vidente, {card} aparece como lobo."
    inspected, not is seen_as_wolf: "Para la Vidente, {card} no aparece como lobo."
    inspected, is turns: "Tras pasarse a los lobos, esa persona sí aparece como lobo."

explain.pass:
  examples: |
    ¿{card} tiene que usar su poder?
    el {card} está obligado a disparar | la {card} puede pasar | el {card} puede no elegir a nadie | el {card} puede guardarse la bala
    la {card} puede no hacer nada
  answer:
    power shot: "{card} puede no disparar a nadie, pero no puede guardar el disparo para después."
    is chooses, not power shot: "{card} nunca tiene la obligación de actuar. Si no elige, no pasa nada y no gasta nada."
    otherwise: "{card} no tiene nada que elegir. {about}"

explain.shown:
  examples: |
    ¿Se muestra {card} al usar su poder?
    se descubre quién es el {card} | el {card} queda al descubierto | se revela siempre la carta del {card}
    el {card} se destapa al usarlo | todos se enteran de quién es el {card}
    usar al {card} te delata
  answer:
    is day_power: "Al usar su poder, {card} se muestra a todos."
    power shot: "{card} se muestra siempre al caer."
    is shown_at_daybreak: "{card} se muestra al empezar el primer día."
    is survives, not hidden_survivors: "{card} se muestra al sobrevivir de día."
    is survives, hidden_survivors: "Si {card} sobrevive, solo digo que esa persona sobrevive, y no por qué carta."
    is auditor: "{card} se muestra al sobrevivir a una condena."
    is copycat: "{card} se muestra al caer por no copiar una declaración."
    is wins_by_falling: "{card} se muestra al ganar."
    otherwise: "Nada de lo que hace {card} revela quién tiene la carta."

explain.told:
  examples: |
    ¿Se avisa a quien elige {card}?
    te enteras si te elige el {card} | sé si la {card} me miró
    te enteras si te protege el {card} | me avisan si me mira el {card}
  answer:
    action news: "A quien elige {card} se le avisa en secreto, o con un toque en el hombro. A la mesa no."
    is siren: "Al amanecer digo a todos quién tiene que cantar, pero no quién es {card}."
    is aims_by_day: "{card} elige delante de todos."
    action picks, not action news, not is siren, not is baker: "A quien elige {card} de noche no se le avisa."
    otherwise: "{card} no elige a nadie. {about}"

explain.out:
  examples: |
    ¿Qué pasa cuando cae {card}?
    qué pasa si muere el {card} | y si linchamos a la {card} | y si los lobos matan al {card}
  answer:
    power shot: "Caiga como caiga {card}, su carta se muestra, y puede disparar a una persona en el acto."
    is speaks_when_out: "El poder de {card} solo empieza al caer. {about}"
    is first_out: "Si {card} cae antes que nadie, la partida termina y gana en solitario. Después, es una baja como otra."
    is convicted: "Si condenan a {card}, la partida termina y gana en solitario. Si cae de otro modo, pierde."
    is auditor: "{card} puede sobrevivir a una condena si acierta los cuatro números, pero a nada más."
    is couple: "Si cae la Novia o el Novio, el otro sigue jugando, pero ya no puede ganar ninguno."
    is cult_leader: "Cuando {card} cae no se recluta a nadie más, pero la secta aún puede darle la victoria."
    otherwise: "{card} puede caer como cualquiera, y entonces no hace nada más. Lo ya hecho se mantiene."
    is seer, has heir: "Entonces {card} toma el relevo."

explain.targets:
  examples: |
    ¿A quién puede elegir {card}?
    el {card} puede elegir a cualquiera | el {card} puede proteger a un lobo | el {card} puede disparar a {player}
    a quién puede cuidar el {card}
  answer:
    action victim: "{card} solo puede salvar a la víctima de la manada de esa noche."
    action kill: "Puede matar a cualquier otra persona con vida, también a un lobo."
    action non_wolves: "{card} puede elegir a cualquiera con vida que no sea del bando de los lobos."
    action anyone, not action kill: "{card} puede elegir a cualquiera con vida, de cualquier bando."
    action others, not action kill: "{card} puede elegir a cualquier otra persona con vida, de cualquier bando."
    action never: "Pero a cada persona solo una vez."
    action not_next_night: "Pero no a la misma dos noches seguidas."
    is mayor: "{card} puede llevar a juicio a cualquiera con vida."
    is aims_by_day, not is mayor: "{card} puede elegir a cualquier otra persona con vida, de cualquier bando."
    otherwise: "{card} no elige a nadie. {about}"

explain.vote:
  examples: |
    ¿Cómo vota {card}?
    el voto del {card} cuenta doble | cuántos votos tiene la {card} | el {card} rompe los empates
    el {card} desempata
  answer:
    is heavy: "Cuando {card} se muestra, su voto vale {n}, también en el total, mientras viva. Hasta entonces vale uno."
    is duty: "{card} tiene un voto, y un deber. {about}"
    otherwise: "{card} acusa y vota como cualquiera, con un voto."

explain.inspect.learns:
  examples: |
    ¿Qué averigua exactamente {card}?
    la {card} ve el personaje exacto | la {card} se puede equivocar | la {card} solo sabe el bando
    al {card} le puedes mentir | qué le dices exactamente al {card}
    a quién intenta encontrar el {card}
  answer:
    action finds_card: "{card} sabe en el acto si esa persona actúa ahora como {other}, y nada más."
    action finds_wolf: "{card} sabe en el acto si esa persona es en ese momento del bando de los lobos, y nunca su carta."
    action finds_wolf, all disguised: "Estas cartas dan la respuesta contraria: {cards}."
    action finds_wolf, not has disguised: "La respuesta siempre es cierta."

explain.inspect.sharing:
  examples: |
    ¿{card} puede contar lo que vio?
    la {card} puede decir quién es lobo
  answer: "De día {card} puede contarlo, mentir o callar, como cualquiera con vida. Yo nunca lo confirmo."

explain.guard.stops:
  examples: |
    ¿Qué frena la protección de {card}?
    el {card} protege del veneno | el {card} salva de un linchamiento | y si dos protegen a la misma persona | cuánto dura la protección | y si el {card} y el {card} eligen al mismo
    el {card} para el tiro del {card}
  answer:
    always: "La protección de {card} frena el ataque de la manada a esa persona, esa noche, y nada más."
    action dies_instead: "Entonces {card} cae en su lugar."

explain.guard.knows:
  examples: |
    ¿{card} se entera de si salvó a alguien?
    el {card} sabe si funcionó | la {card} sabe a quién atacaron | al {card} le dicen si acertó
    a la {card} le dicen quién va a morir
  answer:
    action victim: "Cada noche {card} sabe a quién ataca la manada, y luego decide. Nadie más se entera de si lo salva."
    otherwise: "{card} nunca sabe a quién atacó la manada, ni si su protección hizo falta."

explain.guard.self:
  examples: |
    ¿Quien protege puede protegerse?
    me puedo proteger a mí mismo | me puedo curar yo
  answer:
    has guard, action guard anyone: "{card} puede protegerse."
    has guard, action guard victim: "{card} puede salvarse, si es la víctima de la manada."
    has guard, action guard others: "{card} tiene que proteger a otra persona."
    otherwise: "En esta partida ninguna carta protege a nadie."

explain.kill.night:
  examples: |
    ¿Cómo mata {card}?
    la {card} puede usar las dos pociones juntas | se puede parar el veneno | cuándo muere el envenenado | la {card} puede gastar las dos la misma noche
  answer:
    always: "A quien {card} elige para matar cae al amanecer, sin que se diga la causa, y nada lo impide."
    action several: "Esa carta puede usar todas sus acciones la misma noche."

explain.bind.bond:
  examples: |
    ¿Qué les pasa a los dos que une {card}?
    los enamorados mueren juntos | se puede salvar a la pareja del muerto | qué significa estar unidos
    si linchan a un enamorado se muere el otro | qué le pasa a mi pareja si me comen
  answer: "Cuando cae, como sea, uno de los dos que une {card}, el otro le sigue en el acto. Nada lo impide, y el lazo dura toda la partida."

explain.bind.sides:
  examples: |
    ¿Los dos que une {card} ganan juntos?
    los enamorados se conocen | un lobo puede estar unido a un aldeano
    y si uno de los enamorados es lobo | los enamorados saben la carta del otro
  answer: "Los dos que une {card} saben quién es el otro, pero no su carta. Cada cual conserva su bando, y gana con él."

explain.convert.converts:
  examples: |
    ¿Qué le pasa a quien convierte {card}?
    el convertido conserva su poder | si me convierten gano con los lobos | cómo sé si me convirtieron
    el convertido despierta con los lobos
  answer: "A quien convierte {card} se le avisa en secreto, y es lobo en el acto y para siempre, y despierta con la manada. Conserva su carta y sus poderes, y nada lo impide."

explain.meet.meets:
  examples: |
    ¿Con quién se reúne {card}?
    los {card} se conocen entre ellos | un {card} puede ser lobo
  answer:
    has convert: "Aun así, a alguien lo pueden convertir después."

explain.survives_attack.escape:
  examples: |
    ¿De qué escapa {card}?
    {card} sobrevive a un linchamiento | {card} esquiva el disparo | y la segunda vez que atacan a {card} | {card} se salva también de la votación
  answer:
    survivals, one: "{card} sobrevive a un ataque, de la manada o del Lobo Letal, pero no a una condena, un disparo, un veneno ni un lazo."
    survivals, not one: "{card} sobrevive a {n} ataques, de la manada o del Lobo Letal, pero no a una condena, un disparo, un veneno ni un lazo."
    is plain_survivor: "Si escapa de noche no se le dice a nadie, y no gasta su escape si tenía protección."
    not is plain_survivor: "{about}"

explain.survives_trial.escape:
  examples: |
    ¿Qué pasa si condenan a {card}?
    hay que condenar dos veces al {card} | cuándo se vuelve lobo la {card}
  answer:
    survivals, one: "{card} sobrevive a la primera condena, y a nada más. El día termina igualmente."
    survivals, not one: "{card} sobrevive a {n} condenas, y a nada más. El día termina igualmente."
    is turns: "Desde ese momento es del bando de los lobos, y despierta con la manada."
    is wounded: "Luego cae al amanecer siguiente."

explain.first_out.wins:
  examples: |
    ¿Cuándo gana {card} al caer?
    si la {card} muere la primera se acaba el juego | por qué quiere morir la {card}
  answer:
    always: "Si {card} cae antes que nadie, de noche o de día, la partida termina y gana en solitario. Irse de la mesa no cuenta."
    is wins_with_village: "Si otra persona cae antes, esa carta juega con la aldea."

explain.convicted.wins:
  examples: |
    ¿Cuándo gana {card} con una condena?
    el {card} gana si lo matan los lobos | el {card} quiere que lo condenen
  answer: "{card} solo gana con su condena, que termina la partida, y los demás pierden. Caer de otro modo no es ganar."

explain.actress.draws:
  examples: |
    ¿Qué pasa cuando {card} roba?
    la {card} puede acabar siendo lobo | por qué carta se cambia la {card} | se ve la carta nueva de la {card}
  answer: "{card} toma la primera carta de reserva, sin que nadie la vea y para siempre, con su poder y su bando, sea lobo o no. Un lazo, un enemigo o un juicio siguen con la persona."

explain.advocate.defends:
  examples: |
    ¿Qué puede decir {card}?
    el {card} puede defender estando vivo | el {card} puede acusar a otro
  answer: "Solo cuando está fuera, y solo una vez, {card} hace la defensa final en lugar de la persona acusada. No puede hablar de nadie más, ni con una pista, y no vota."

explain.heir.inherits:
  examples: |
    ¿Cuándo toma el relevo {card}?
    el {card} hereda el poder | cuándo empieza a ver el {card}
  answer: "{card} no hace ni sabe nada mientras viva la Vidente. Desde la noche después de que esta caiga, responde a su llamada, sin las respuestas anteriores."

explain.auditor.numbers:
  examples: |
    ¿Qué números tiene que decir {card}?
    cuáles son los cuatro números | el {card} se cuenta como vivo | y si el {card} falla un número
  answer: "Tras su condena, {card} dice cuántos no lobos hay fuera, lobos fuera, no lobos vivos y lobos vivos, por bando, y se cuenta entre los vivos. Solo se salva con los cuatro aciertos, y si no es lobo."

explain.baby.cries:
  examples: |
    ¿Qué pasa cuando llora {card}?
    el llanto cancela el ataque | pierdo mi turno si llora el {card}
    por qué berrea el {card} | qué ocurre si el {card} se pone a chillar | qué pasa cuando chilla el {card}
  answer: "Cuando {card} llora, con una tecla o un toque, la noche termina y nadie sabe quién lloró. Las llamadas ya cerradas cuentan, también el ataque de la manada, y las demás se pierden."

explain.baker.feeds:
  examples: |
    ¿Qué pasa cuando {card} da de comer a los lobos?
    el pan evita la muerte | se avisa cuando alimentan a los lobos
  answer: "Cuando {card} da de comer a los lobos, lo anuncio en el acto, sin nombre, y esa noche la manada no despierta ni ataca. Las demás cartas actúan como siempre."

explain.couple.wins:
  examples: |
    ¿Cómo juegan la Novia y el Novio?
    el {card} y la {card} se conocen | si muere la {card} muere el {card} | cómo gana la pareja de novios
  answer: "La Novia no es lobo y el Novio sí, y se conocen la primera noche. No mueren juntos, pero solo ganan siendo los dos últimos con vida."

explain.copycat.owes:
  examples: |
    ¿Qué tiene que copiar {card}?
    cuánto tiempo tiene el {card} para copiar | y si el {card} no imita
  answer: "{card} tiene que declarar cada carta especial que declare otra persona, antes de un minuto desde la última declaración, o se muestra y cae. No gana ningún poder con ello. Aldeano y Hombre Lobo no se copian, y usar un poder no es declarar."

explain.cryptographer.letter:
  examples: |
    ¿Cómo funciona la letra de {card}?
    el {card} puede decir una palabra | cuál fue la letra
  answer: "Desde el amanecer en que {card} está fuera, puede decir una letra, de la A a la Z, justo al empezar cada día. Nadie la repite ni la explica, ni siquiera yo."

explain.cult_leader.cult:
  examples: |
    ¿Cómo funciona la secta?
    los de la secta saben que lo son | entrar en la secta me cambia de bando
  answer: "A los reclutas, de cualquier bando, no se les avisa, y conservan su carta y su bando. Cuando todos los vivos están en la secta, {card} gana en solitario, incluso fuera."

explain.deadliest.strikes:
  examples: |
    ¿Qué pasa cuando ataca {card}?
    el {card} también muere al atacar | el {card} mata de día
    el lobo kamikaze se muere también | el {card} puede atacar en su propio juicio
  answer: "En cualquier momento del día, incluso en su juicio, {card} puede eliminar a otra persona, y luego cae siempre. No lo frena ninguna protección, solo una carta que sobreviva a ataques, y el día sigue."

explain.governor.halts:
  examples: |
    ¿Qué pasa cuando {card} detiene un juicio?
    el {card} puede parar su propio juicio | el indulto cuenta como juicio fallido | el {card} puede perdonar después de votar
    Y si el {card} indulta a {player}
  answer:
    always: "{card} puede detener un juicio antes de que se cuenten los votos, también el suyo. Cuenta como juicio fallido, y se puede volver a juzgar a esa persona."
    failed_trials, one: "En esta mesa eso termina el día."

explain.hunter.shoots:
  examples: |
    ¿Cuándo dispara {card}?
    el {card} dispara si lo linchan | se puede evitar el disparo | el {card} puede disparar vivo | y si el {card} mata al último lobo | quién es el que se lleva a otro por delante al morir
    el {card} puede disparar a alguien protegido
    si al {card} se lo comen de noche dispara igual
  answer: "{card} solo dispara al caer, caiga como caiga, y al amanecer si fue de noche. Nada impide el disparo, y va antes que todo, incluso antes de ver quién ha ganado."

explain.last_living.alone:
  examples: |
    ¿Qué relación tiene {card} con los demás?
    la {card} tiene que matar a los otros lobos | los otros lobos saben quién es la {card}
  answer:
    always: "{card} solo gana si es la última persona con vida, y a nadie se le dice quién tiene esa carta."
    is wolf: "La manada no puede atacar a los suyos, así que los demás lobos tienen que caer de otro modo. Si solo quedan lobos, ganan los otros."

explain.duty.duty:
  examples: |
    ¿Qué deber tiene {card} al votar?
    el {card} puede votar culpable | el {card} tiene que votar siempre igual | y si el {card} incumple
    El {card} nunca puede condenar
    el {card} puede votar culpable alguna vez | el {card} tiene prohibido condenar
  answer:
    is optimist: "{card} tiene que votar inocente en todos los juicios, pero puede acusar y apoyar."
    is loyalist: "{card} tiene que votar en todos los juicios como en el primero, culpable o inocente, sea de quien sea."
    then: "Cuento las manos tal como se levantan, y solo hablo de un incumplimiento tras la partida."

explain.mayor.tries:
  examples: |
    ¿Cómo es un juicio de {card}?
    el {card} necesita que lo secunden | el {card} puede condenar él solo
    si el {card} elige a alguien se vota igual
  answer: "Una vez, fuera de un juicio, {card} lleva a juicio a cualquiera sin necesitar apoyo, y las acusaciones abiertas decaen. Luego es un juicio como otro, con defensa y votación."

explain.nemesis.enemies:
  examples: |
    ¿Cómo funcionan los enemigos de {card}?
    los enemigos se conocen | pierdo si mi rival sobrevive
  answer: "Los dos que {card} enemista saben quién es el otro. Cada cual conserva su bando, pero solo comparte su victoria si el otro ya está fuera, como sea."

explain.preachers_wife.moves:
  examples: |
    ¿Cómo desvía {card} el ataque?
    la {card} puede mandar el ataque a un lobo | la {card} sabe quién es la víctima
  answer: "Una vez por partida, si la manada eligió víctima, {card} puede desviar ese ataque a cualquier otra persona menos a sí, incluso a un lobo. No se le dice a nadie, y una protección sobre la nueva víctima vale igual."

explain.siren.sings:
  examples: |
    ¿Cómo funciona lo de cantar?
    de verdad tengo que cantar | qué pasa si no canto | por qué canta {player}
    hay que cantar todo el día
  answer: "Quien recibe el hechizo de {card} tiene que cantar todo lo que diga ese día, por su honor. Vota como siempre, y no prueba nada sobre su bando."

explain.spy.peeks:
  examples: |
    ¿Cuándo puede espiar {card}?
    el {card} puede mirar todas las noches | el {card} puede ver a los lobos
  answer: "{card} puede espiar cualquier noche, pero solo mientras los lobos están despiertos, y contar a la aldea lo que quiera. Si los lobos lo descubren, cae al amanecer."

explain.spy.caught:
  examples: |
    ¿Y si los lobos descubren a {card}?
    cómo denuncian los lobos al que mira | y si los lobos se equivocan de {card}
  answer: "Antes de elegir víctima, los lobos pueden denunciar a un mirón por noche. Si es {card}, cae al amanecer, tenga o no protección, y la manada ataca igual. Si no, el ataque de esa noche falla."
