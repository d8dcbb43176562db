# As the English file of this name. Lines that only quote the script are left out.

rules.overview:
  label: Cómo se juega
  examples: |
    ¿Cómo se juega?
    nunca he jugado | explícame las reglas | de qué se trata este juego | soy nuevo | cuáles son las reglas | cómo funciona esto | resume las reglas | es mi primera vez | cómo va el juego | no sé jugar
    explícalo rapidito
    explícamelo como a un niño
    explícamelo como si tuviera cinco años
  answer:
    always: "Hay lobos escondidos entre ustedes, y cada noche se llevan una víctima. Cada día hablan, y pueden juzgar a un sospechoso y votar."
    rule parity false: "La aldea gana cuando no queda ningún lobo, y los lobos, cuando no queda nadie más."
    rule parity true: "La aldea gana cuando no queda ningún lobo, y los lobos, en cuanto son la mitad."

rules.goal:
  examples: |
    ¿Cómo se gana?
    cuál es el objetivo | cuándo termina la partida | cómo ganamos | qué hay que hacer para ganar | cómo acaba el juego
  answer:
    rule parity false: "La aldea gana cuando no queda ningún lobo. Los lobos ganan cuando solo quedan lobos."
    rule parity true: "La aldea gana cuando no queda ningún lobo. Los lobos ganan en cuanto son la mitad de los vivos."
    all own_ending: "Algunas cartas juegan por un final propio: {cards}."

rules.village_wins:
  examples: |
    ¿Cómo gana la aldea?
    cómo gana el pueblo | hay que matar a todos los lobos | qué necesitan los aldeanos para ganar | si cae el último lobo ganamos | hay que cargarse a todos los lobos o basta con uno
    qué tienen que hacer los buenos
    qué tiene que lograr el pueblo
  answer:
    always: "La aldea gana cuando todo el bando de los lobos está fuera."
    has lone_killer: "{card} también tiene que estar fuera, o no poder matar más."

rules.wolves_win:
  examples: |
    ¿Cómo ganan los lobos?
    los lobos ganan si igualan en número | qué necesitan los lobos para ganar | y si quedan un lobo y un aldeano | los lobos tienen que matar a todos | cuándo perdemos | a los lobos les alcanza con empatar
    ganan los lobos si son mayoría
    se acaba cuando los lobos igualan a los aldeanos | dos lobos y dos aldeanos, ya ganaron
  answer:
    rule parity false: "Los lobos solo ganan cuando todos los vivos son de su bando. Igualar en número no basta, y la partida sigue."
    rule parity true: "En esta mesa los lobos ganan en cuanto son la mitad de los vivos."
    rule parity true, all plays_on: "Pero la partida sigue mientras alguna de estas cartas pueda ganar por su cuenta: {cards}."
    has ally: "No necesitan acabar con {card}, que gana con ellos."
    has lone_killer: "No pueden ganar mientras {card} viva y pueda matar."

rules.win_when_out:
  examples: |
    ¿Puede ganar quien está fuera?
    si muero puedo ganar | los muertos ganan con su equipo | hay que sobrevivir para ganar
    si me matan ya perdí
    aunque esté eliminado cuenta mi victoria | Si palmo y gana mi equipo, gano igual
    si me comen y luego gana la aldea, cuento como ganador
    si me linchan pierdo aunque gane el pueblo
  answer: "Ganas con tu bando, con vida o fuera, salvo que tu carta diga otra cosa."

rules.other_endings:
  examples: |
    ¿Puede alguien ganar en solitario?
    hay otras formas de ganar | hay un tercer bando | se gana en equipo o solo
    hay forma de ganar uno solito
  answer:
    all own_ending: "Además de la aldea y los lobos, estas cartas pueden ganar con un final propio: {cards}."
    otherwise: "Con este mazo gana un bando entero: la aldea, o los lobos."

rules.nobody_wins:
  examples: |
    ¿Puede acabar sin ganador?
    y si morimos todos | puede quedar la partida en tablas | qué pasa si no sobrevive nadie | y si no queda vivo nadie
    y si no queda vivo ni el apuntador | puede acabar en tablas la partida
  answer: "Si no queda nadie con vida, la partida termina y no gana nadie."

rules.ending_order:
  examples: |
    ¿Cuándo se comprueba quién ha ganado?
    puede terminar el juego en plena noche | y si ganan dos bandos a la vez | qué final tiene prioridad
  answer:
    always: "Compruebo si alguien ha ganado al amanecer y cada vez que alguien cae de día, y nunca durante la noche."
    all own_ending: "Si se dan dos finales a la vez, el de una carta va antes que el de la aldea o el de los lobos."

rules.length:
  examples: |
    ¿Cuánto dura una partida?
    cuántas rondas son | esto va para largo | cuánto se tarda en jugar
    hay un tope de rondas
    cuánto suele durar una partida
  answer:
    game_length: "No hay un número fijo de días: se juega hasta que alguien gana. Con {n} en juego, calculen hasta unos {m} minutos."
    otherwise: "Esta partida ha terminado."

rules.lying:
  examples: |
    ¿Se puede mentir?
    puedo mentir sobre mi carta | hay que decir la verdad | puedo decir que soy la {card} sin serlo | se vale engañar | los lobos tienen que ser sinceros | puedo tirarme un farol
    tengo que decir la verdad si me preguntan | los aldeanos pueden echar mentiras
    puedo hacerme el {card} | está bien meter bolas
    es trampa inventarme un rol
    puedo decir que soy lo que me dé la gana
  answer: "Cualquiera puede mentir, fingir o callar, también sobre su carta. Nunca compruebo lo que alguien declara."

rules.show_card:
  examples: |
    ¿Puedo mostrar mi carta?
    se puede enseñar la carta | puedo ver la carta de {player} | podemos intercambiar cartas | tengo que esconder mi carta
    puedo darle la vuelta a mi carta para que me crean | y si le enseño la carta a {player}
    {player} puede enseñar su carta para salvarse
  answer: "Guarda tu carta, y que nadie la vea. Puedes decir lo que quieras de ella, pero solo yo muestro cartas."

rules.claims:
  examples: |
    ¿Cómo funcionan las declaraciones?
    qué es declararse | puedo decir qué soy | compruebas lo que declaramos | pueden dos decir la misma carta | puedo cambiar lo que dije ser | si digo que soy el {card} tengo que demostrarlo
    se puede declarar durante un juicio | tú verificas lo que dice cada uno | decir soy aldeano cuenta como declararse | qué es eso de declarar | alguien comprueba que seas lo que dices ser
    y si dos dicen ser lo mismo | tú compruebas lo que uno dice ser | es obligatorio decir qué soy
    Qué pasa si digo que soy el {card}
  answer:
    always: "De día, cualquiera con vida puede decir que tiene cualquier carta, sea cierto o no, las veces que quiera. Si me lo dice lo anoto, pero no prueba nada."
    has copycat: "{card} tiene que declarar entonces la misma, si es una carta especial."

rules.talking:
  examples: |
    ¿Podemos hablar en privado?
    se puede cuchichear | se pueden hacer alianzas | hay que hablar por orden | tengo que hablar | hay turnos para hablar o cada quien a lo suyo
    podemos hacer pactos
    se puede hablar por lo bajo con el de al lado
  answer: "De día los vivos hablan libremente, en cualquier orden, o callan. Ninguna regla prohíbe susurros ni pactos, así que lo decide la mesa."

rules.notes:
  examples: |
    ¿Puedo tomar notas?
    se puede apuntar en papel | puedo anotar cosas en el móvil
  answer: "Ninguna regla prohíbe las notas. Yo también llevo un registro: pregúntenme quién declaró, acusó o votó."

rules.players:
  examples: |
    ¿Cuántos pueden jugar?
    cuál es el mínimo de jugadores | se puede jugar con cuatro | cuántos lobos corresponden con {number} jugadores | cuál es el máximo de personas | cuántos lobos tocan siendo {number}
  answer: "Juegan de 5 a 30 personas, con más o menos un lobo por cada cuatro o cinco."

rules.dealing:
  examples: |
    ¿El reparto es al azar?
    cómo se reparten los personajes | el anfitrión sabe los roles | tú sabes quién es quién | esto está amañado
    me puede tocar lobo dos veces seguidas
    cómo decidiste quién es lobo
  answer: "Cada cual recibe una carta secreta, y el anfitrión no ve más que nadie. Yo las conozco todas, no tomo partido, y nunca miento."

rules.spare:
  examples: |
    ¿Qué son las cartas de reserva?
    sobran cartas | qué cartas no se repartieron | para qué es el montón aparte
  answer:
    all spare: "Las cartas de reserva, que solo puede robar la Actriz, son: {cards}. Su orden es secreto."
    otherwise: "No hay cartas de reserva. Todas las del mazo se repartieron."

rules.house:
  label: Reglas de la casa
  examples: |
    ¿Con qué reglas de la casa jugamos?
    hay alguna regla especial | qué variante es esta | jugamos con las reglas normales
  answer:
    rule reveal role: "Cuando alguien cae, se muestra su carta."
    rule reveal team: "De quien cae solo se dice el bando."
    rule reveal none: "De quien cae no se dice nada."
    rule first_night_kill true: "Los lobos cazan desde la primera noche."
    rule first_night_kill false: "Los lobos no cazan la primera noche."
    rule parity true: "Ganan en cuanto son la mitad."
    rule start day: "La partida empieza de día."
    failed_trials, one: "Un juicio fallido termina el día."
    failed_trials, not one: "{n} juicios fallidos terminan el día."

rules.printed:
  examples: |
    ¿Eso está en las reglas impresas?
    esa regla es oficial | te lo inventaste tú | eso sale en el manual
  answer: "Sigo las reglas impresas. Donde no dicen nada, como en un empate, sigo criterios fijos, que están en mi manual."

rules.changing:
  examples: |
    ¿Podemos cambiar las reglas o las cartas?
    podemos meter otro lobo | podemos quitar al {card} | cambia las reglas
  answer: "Las cartas y las reglas de la casa quedan fijas al repartir. El anfitrión puede cambiarlas para la siguiente partida."

rules.sides:
  examples: |
    ¿Qué cartas son de cada bando?
    cuáles son los equipos | qué personajes son malos | qué cartas cuentan como lobo | qué significa bando de los lobos
  answer:
    all wolf: "Hay dos bandos. En el de los lobos, en esta partida: {cards}. Las demás cartas empiezan sin ser lobo."

rules.changing_sides:
  examples: |
    ¿Se puede cambiar de bando?
    un aldeano puede volverse lobo | los roles cambian durante la partida | me pueden convertir en lobo
    un aldeano se puede volver lobo
  answer:
    all changes_sides: "En esta partida se puede cambiar de bando, por estas cartas: {cards}. A quien cambia se le avisa."
    otherwise: "Con este mazo, cada cual conserva su carta y su bando toda la partida."

rules.special:
  examples: |
    ¿Qué es una carta especial?
    se pueden repetir los personajes | todos tienen poder | pueden tener dos personas la misma carta
  answer:
    always: "Es especial toda carta menos el Aldeano y el Hombre Lobo comunes."
    all special: "En esta partida: {cards}."

rules.first_night:
  examples: |
    ¿Los lobos pueden matar la primera noche?
    se muere alguien desde la primera noche | la primera noche es sin muertes | qué se hace la primera noche
    los lobos matan desde el principio
    se empieza de día o de noche
    me pueden matar antes de jugar
  answer:
    rule first_night_kill true: "En esta mesa los lobos pueden atacar desde la primera noche."
    rule first_night_kill false: "En esta mesa los lobos solo se conocen la primera noche, y cazan desde la segunda."

rules.start:
  examples: |
    ¿Se empieza de noche o de día?
    por qué empezamos de noche | cómo arranca la partida
  answer:
    rule start night: "Esta partida empieza de noche. Luego se alternan el día y la noche."
    rule start day: "Esta partida empieza de día. Luego se alternan la noche y el día."

rules.day:
  examples: |
    ¿Qué pasa de día?
    qué se hace durante el día | cómo eliminamos a alguien | cómo funciona el día | qué diferencia hay entre acusar y votar
  answer: "De día se habla. Alguien acusa a un sospechoso, otra persona lo apoya, y tras el juicio votan todos: con más de la mitad, hay condena."

rules.day_ends:
  examples: |
    ¿Hay que condenar a alguien cada día?
    es obligatorio echar a alguien | cómo termina el día | se puede pasar a la noche sin matar a nadie | y si nadie acusa | quién dice cuándo anochece | qué pasa si cerramos el día sin juicio
    es a fuerzas linchar a alguien hoy | podemos irnos a dormir sin echar a nadie
    el día se acaba solo | podemos pasar todos y ya
  answer:
    always: "No hace falta acusar ni condenar a nadie: fuera de un juicio, basta con pedirme terminar el día."
    failed_trials, one: "Una condena también lo termina, igual que un juicio fallido."
    failed_trials, not one: "Una condena también lo termina, igual que {n} juicios fallidos."

rules.timers:
  examples: |
    ¿Cuánto dura un día, y qué pasa si se acaba el tiempo?
    hay límite de tiempo | cuánto dura un juicio | y si se agota el reloj | cuántos minutos tiene cada día
    hay límite para discutir | qué pasa cuando el reloj llega a cero
  answer:
    timers: "Un día tiene {day}, y luego pregunto si lo termino. Un juicio tiene {trial}, y luego viene la defensa final. Siempre pueden pedir más tiempo."

help.nominate:
  examples: |
    ¿Cómo acuso a alguien?
    cómo se nomina | qué digo para acusar | quién puede acusar | qué significa nominar | si acuso a {player} qué pasa | necesito pruebas para acusar | cómo se empieza un juicio
    tengo que decir nomino a {player} tal cual | cómo le hago para acusar a alguien
    qué digo para acusar | todavía estoy a tiempo de acusar
    qué tengo que decir para nominar
    cualquiera puede nominar o va por turnos
    quiero señalar a alguien, cómo se hace
  answer: "De día, fuera de un juicio, cualquiera con vida puede acusar a otra persona: dime, acuso a, y el nombre. El juicio empieza cuando alguien más lo apoya."

rules.nominate_self:
  examples: |
    ¿Puedo acusarme a mí?
    me puedo nominar a mí mismo | vale autonominarse | uno se puede acusar a sí mismo
    me puedo ofrecer yo para el juicio | vale acusarse uno mismo
    uno se puede acusar solo | puedo postularme yo | se vale nominarse uno solito
    me puedo echar la culpa yo y que me juzguen
    es válido acusarse a uno mismo | alguien puede nominarse solo
  answer:
    always: "Nadie puede acusarse a sí mismo. Tiene que hacerlo otra persona."
    has mayor: "Solo {card} puede llevarse a juicio."

rules.unnamed:
  examples: |
    ¿Puedo acusar sin dar mi nombre?
    se puede acusar de forma anónima | tengo que decir quién soy para nominar
    se puede acusar sin dar la cara | puedo nominar en anónimo
    se puede acusar sin que sepan que fui yo
  answer: "Se acusa y se apoya a la vista, pero no hace falta decirme el nombre. No distingo las voces, así que entonces no anoto ninguno."

rules.nominations:
  examples: |
    ¿Puede haber varias acusaciones a la vez?
    puedo acusar a dos | cuántas veces puedo nominar | qué pasa con las otras acusaciones | la acusación se pierde de noche | se puede juzgar a dos a la vez
    puedo acusar a dos | puedo volver a nominar si nadie me apoyó
    puede haber dos acusados a la vez
    es una acusación por cabeza | se puede nominar a otro si {player} ya está nominado
    una acusación nueva borra la anterior | puedo volver a acusar si la primera no salió
  answer: "Se puede acusar cuantas veces se quiera, y puede haber varias acusaciones abiertas. La primera con apoyo va a juicio, y las demás se descartan, igual que al anochecer."

rules.nominate_in_trial:
  examples: |
    ¿Se puede acusar durante un juicio?
    puedo acusar a otro mientras dura el juicio | podemos cancelar el juicio | podemos irnos a dormir en mitad del juicio | puedo votar a otro que no sea el acusado
    podemos cambiar de acusado a medio juicio | puedo acusar a {player} mientras juzgan a {player}
    en pleno juicio se puede acusar a otro
  answer:
    always: "Un juicio trata solo de quien está en el banquillo, y llega a su votación antes de acusar a nadie más o de terminar el día."
    has governor: "{card} puede detener uno."

rules.withdrawing:
  examples: |
    ¿Puedo retirar una acusación?
    se puede quitar una nominación | puedo retirar mi apoyo | y si me arrepiento de acusar
    me arrepentí de acusar, se puede quitar
    me puedo echar para atrás con la acusación
  answer: "Pídanme deshacer, y retiro la última acusación o el último apoyo. Una acusación sin apoyo no hace daño."

help.second:
  examples: |
    ¿Qué es apoyar una acusación?
    qué significa secundar | hace falta que alguien secunde | y si nadie lo apoya | cómo se secunda | cuántos apoyos se necesitan | qué digo para secundar | con decir lo secundo ya vale | qué es secundar
    para qué hace falta apoyo
    cuánta gente hace falta para abrir un juicio
  answer: "Una acusación solo llega a juicio si otra persona con vida dice: yo lo apoyo. Sin apoyo no pasa nada, y se puede acusar a otra."

rules.who_seconds:
  examples: |
    ¿Quién puede apoyar una acusación?
    puedo secundar mi propia acusación | el acusado puede secundar | cualquiera puede secundar
  answer: "Puede apoyar cualquiera con vida menos quien acusó, incluso la persona acusada."

rules.trial:
  examples: |
    ¿Cómo funciona un juicio?
    qué pasa en un juicio | qué significa ir a juicio | cuáles son los pasos del juicio
    le podemos hacer preguntas al acusado
    Cómo va lo del juicio, paso a paso
  answer: "En un juicio pueden discutir todos los vivos, y luego la persona acusada hace su defensa final. Después votan todos, y con más de la mitad hay condena."

rules.defence:
  examples: |
    ¿La persona acusada puede defenderse?
    el acusado puede hablar antes de votar | {player} tiene últimas palabras | cuánto dura la defensa
    te dejan defenderte antes de que voten | cuánto dura el alegato final
    el acusado tiene derecho a hablar
  answer:
    timers: "La persona acusada tiene la última palabra: una defensa final de hasta {defence}, que empieza cuando piden votar."

rules.retrial:
  examples: |
    ¿Se puede juzgar a alguien dos veces?
    podemos volver a acusar a {player} | si se salva lo podemos nominar otra vez | se puede repetir la votación
    se puede juzgar dos veces al mismo | podemos ir otra vez a por {player} si se salvó
    si zafa se lo puede juzgar de nuevo hoy | se puede repetir juicio a la misma persona | si ya lo absolvimos queda a salvo todo el día
    a uno que ya zafó lo pueden volver a juzgar el mismo día
    al mismo se le puede juzgar dos veces | si hoy se libra mañana lo podemos acusar
    al que ya juzgamos hoy se le puede acusar de nuevo | si sale inocente lo pueden volver a sentar en el banquillo
  answer:
    always: "A quien se salvó se le puede acusar y juzgar de nuevo."
    failed_trials, one: "Pero aquí un juicio fallido termina el día, así que sería mañana."
    failed_trials, not one: "Puede ser el mismo día, hasta que fallen {n} juicios."

rules.trials_a_day:
  examples: |
    ¿Cuántos juicios puede haber en un día?
    qué pasa si falla la votación | qué es un juicio fallido | y si lo absolvemos | se puede condenar a dos el mismo día | cuántos intentos tenemos por día | si sale inocente podemos ir a por otro
    cuántos juicios se pueden hacer al día | qué pasa si no sale la condena
    qué pasa si la votación no sale | podemos linchar a dos en un día | cero votos cuenta como juicio fallido
    podemos seguir haciendo juicios hasta que caiga alguien
  answer:
    failed_trials, one: "Si un juicio falla, la persona acusada sigue en juego, y en esta mesa termina el día. Una condena también lo termina."
    failed_trials, not one: "Si un juicio falla, la persona acusada sigue en juego y puede haber otro, hasta que fallen {n} ese día. Una condena termina el día."

rules.conviction:
  examples: |
    ¿Qué pasa tras una condena?
    qué pasa si me declaran culpable | al condenar se acaba el día | y si echamos a un inocente | hay castigo por linchar a un aldeano | después de condenar seguimos hablando o a dormir
    tras echar a uno ya es de noche
    hay castigo por equivocarnos
  answer:
    always: "Quien recibe la condena queda fuera, sea lobo o no, y el día termina."
    all survives_conviction: "Estas cartas pueden sobrevivir a ella: {cards}."

rules.surviving:
  examples: |
    ¿Se puede sobrevivir a una condena?
    por qué sigue vivo {player} si lo condenamos | qué significa que sobrevive | alguien es inmune al linchamiento | te pueden condenar y que no mueras
  answer:
    all survives_conviction: "Estas cartas pueden sobrevivir a una condena: {cards}. El día termina igualmente."
    otherwise: "Con este mazo, nadie sobrevive a una condena."
    has survives_conviction, hidden_survivors: "Si puede ser más de una carta, no digo cuál fue."

rules.accused_goes_out:
  examples: |
    ¿Y si la persona acusada cae antes de votar?
    qué pasa si muere el acusado en el juicio | y si matan al que nominó | si se muere el que acusó sigue la acusación
  answer: "Si la persona acusada cae antes de votar, el juicio se anula y no cuenta como fallido. Una acusación se descarta si cae quien la hizo o quien la recibió."

help.vote:
  examples: |
    ¿Cómo se vota?
    cómo funciona la votación | se vota a mano alzada | cuándo se vota | quién cuenta las manos | cómo voto inocente | votamos todos a la vez | cuándo levanto la mano
    cómo va lo de votar
  answer:
    always: "En un juicio, díganme: vamos a votar. Tras la defensa hago la cuenta atrás, y a la vez levantan la mano por culpable, o la dejan abajo para salvar. Luego me dicen la cuenta."
    room phones: "Con teléfono, toca tu voto."

rules.tie:
  examples: |
    ¿Y si hay empate?
    qué pasa si empatamos | quién desempata | y si queda {number} a {number} | mitad y mitad qué pasa
    cinco y cinco qué pasa
    y si quedamos iguales en votos
  answer: "Un empate salva a la persona acusada, y el juicio ha fallado. Para condenar hace falta más de la mitad."

rules.sparing:
  examples: |
    ¿Qué significa salvar a alguien en la votación?
    qué es votar inocente | perdonar es lo mismo que inocente
  answer: "Salvar es votar inocente. Quien se salva sigue en juego, y no se muestra ninguna carta."

rules.abstaining:
  examples: |
    ¿Tengo que votar?
    puedo abstenerme | es obligatorio votar | qué pasa si no voto | vale votar en blanco | si dejo la mano abajo qué cuenta | si no levanto la mano cuenta como que lo perdono
    si no levanto la mano cuenta como inocente
    las abstenciones bajan la mayoría
  answer: "Todos los vivos cuentan en la votación, y no hay abstención. Si no votas culpable, has votado por salvar."

rules.who_votes:
  examples: |
    ¿La persona acusada vota?
    puedo votar en mi propio juicio | quiénes votan | los lobos votan | puedo votarme a mí mismo | {player} puede votar en su juicio | el acusado también levanta la mano | el acusado vota o no
    los lobos también votan de día | el que está en juicio tiene voto
    el que acusa también vota
  answer: "Votan todos los vivos, también la persona acusada, y en el sentido que quieran."

rules.changing_a_vote:
  examples: |
    ¿Puedo cambiar mi voto?
    puedo bajar la mano | y si me arrepiento de mi voto | voté mal
    estoy a tiempo de cambiar el voto
    puedo bajar la mano si me arrepiento
    puedo cambiar el voto al ver a los demás
  answer: "Puedes cambiar tu voto hasta que se confirme la cuenta. Después queda firme, salvo que la mesa me pida deshacerla."

rules.open_vote:
  examples: |
    ¿El voto es secreto?
    la votación es anónima | se ve lo que vota cada uno
  answer:
    always: "La votación es abierta: todos ven quién vota culpable."
    room phones: "Los votos por teléfono quedan ocultos hasta que se pide votar."

rules.free_vote:
  examples: |
    ¿Puedo votar lo que quiera?
    si secundo tengo que votar culpable | un lobo puede votar contra otro lobo | el que acusa puede votar inocente
  answer:
    always: "Vota lo que quieras, incluso contra tu bando, y da igual a quién hayas acusado o apoyado."
    all duty: "Solo estas cartas tienen un deber al votar: {cards}."

rules.vote_weight:
  examples: |
    ¿Todos los votos valen igual?
    alguien tiene voto doble | cuántos votos tiene cada uno
  answer:
    always: "Cada persona con vida tiene un voto."
    heavy_voters: "Pero el de {a} ahora vale {n}."
    not heavy_voters, has heavy: "Pero el de {card}, al mostrarse, vale {n}."

rules.out:
  examples: |
    ¿Qué pasa cuando quedo fuera?
    qué hago si me matan | qué hacen los muertos | ya morí, y ahora qué
    si muero me tengo que ir de la mesa
  answer:
    always: "Fuera ya no hablas ni votas, pero puedes quedarte a mirar, y sigues ganando con tu bando."
    room phones: "En el teléfono, puedes apostar por quiénes son los lobos."

rules.out_talk:
  examples: |
    ¿Pueden hablar quienes están fuera?
    los muertos pueden hablar | puedo dar pistas estando muerto | {player} está muerto y sigue hablando | los eliminados pueden opinar
    tengo últimas palabras | {player} está muerto y no se calla, vale eso
    ya muerto puedo decir de quién sospecho
    los muertos tienen que quedarse callados
  answer:
    always: "Quienes están fuera guardan silencio: ni últimas palabras, ni pistas."
    all speaks_when_out: "Las únicas excepciones están en estas cartas: {cards}."

rules.out_vote:
  examples: |
    ¿Pueden votar quienes están fuera?
    los muertos votan | un muerto puede acusar | los fantasmas cuentan para la mayoría | los eliminados votan
    los muertos levantan la mano | un fantasma puede apoyar
    los eliminados pueden acusar
    {player} ya está fuera, su mano cuenta
    los que ya salieron pueden levantar la mano | un eliminado puede apoyar una acusación
  answer: "Quienes están fuera no votan, acusan, apoyan ni declaran, y no cuentan para la mayoría."

rules.out_eyes:
  examples: |
    ¿Pueden mirar de noche quienes están fuera?
    los muertos cierran los ojos | puedo mirar de noche si ya me eliminaron
    los eliminados cierran los ojos
    ya muerto puedo dejar los ojos abiertos
    los eliminados pueden ver a los lobos de noche
  answer:
    all speaks_when_out: "Quienes están fuera también cierran los ojos de noche, porque en esta partida hay: {cards}."
    otherwise: "Con este mazo, quienes están fuera pueden mirar de noche, mientras no delaten nada."

rules.reveal:
  examples: |
    ¿Se muestra la carta de quien cae?
    se sabe qué era el muerto | se revela el rol al morir | nos dices si era lobo
    al linchar a alguien se sabe qué era | dices el rol de los que mueren
    nos dices si el linchado era lobo
  answer:
    rule reveal role: "En esta mesa, cuando alguien cae digo su carta y su bando."
    rule reveal team: "En esta mesa, cuando alguien cae digo su bando, pero no su carta."
    rule reveal none: "En esta mesa, cuando alguien cae no digo ni su carta ni su bando."
    not rule reveal role, has hunter: "{card} se muestra siempre."

rules.coming_back:
  examples: |
    ¿Puede volver quien está fuera?
    se puede resucitar | los muertos vuelven al juego | hay segunda vida
    el que muere ya no vuelve
    se puede volver al juego después de morir
  answer: "Quien cae no vuelve. Juega otra vez en la siguiente partida."

rules.out_targets:
  examples: |
    ¿Se puede elegir a quien está fuera?
    puedo acusar a un muerto | el {card} puede elegir a un eliminado
    el {card} puede mirar a un muerto | se le puede disparar a uno que ya está fuera
  answer: "Solo se puede acusar a los vivos, y las cartas solo pueden elegirlos a ellos."

rules.ways_out:
  examples: |
    ¿Cómo se puede caer?
    de qué formas se muere | puede morir más de uno por noche | se puede morir de día | quién más mata aparte de los lobos
  answer:
    always: "Se cae por una condena, o por el único ataque de la manada de cada noche."
    all deadly: "Estas cartas también pueden costar una vida: {cards}."

rules.night:
  examples: |
    ¿Qué pasa de noche?
    cómo funciona la noche | qué hago yo de noche | qué ocurre mientras dormimos | cuándo abro los ojos de noche | qué hacen los demás mientras tengo los ojos cerrados | qué se hace por la noche
    qué hacen los aldeanos de noche | cómo va lo de la noche
  answer: "De noche todos cierran los ojos, y llamo a las cartas una por una. Ábrelos solo cuando llame a la tuya, y elige en silencio. Al amanecer digo quién ha caído."

rules.night_order:
  examples: |
    ¿En qué orden se llama a las cartas?
    quién despierta primero | cuál es el orden de la noche | el {card} va antes que los lobos | qué roles se despiertan
  answer:
    night_order: "De noche llamo, en este orden: {cards}."

help.night:
  examples: |
    ¿Cómo elijo de noche?
    cómo señalo sin hablar | cómo te dicen los lobos a quién matan | qué tecla pulso de noche
  answer:
    room all_phones: "Cuando llame a tu carta, abre los ojos y toca tu elección en el teléfono. La respuesta llega ahí. Los lobos tienen que elegir todos a la misma persona."
    otherwise: "Cuando llame a tu carta, abre los ojos y marca un número de asiento, en silencio. Los lobos se ponen de acuerdo señalando, y uno lo marca."
    room phones, not room all_phones: "Con teléfono, toca tu elección."

rules.night_silence:
  examples: |
    ¿Podemos hablar o mirar de noche?
    hay que tener los ojos cerrados | los lobos pueden hablar de noche | se puede hacer ruido de noche
    de noche se puede hablar
  answer:
    room eyes_open: "De noche no habla nadie. Mira solo tu teléfono, o cierra los ojos hasta que llame a tu carta."
    otherwise: "De noche no habla nadie, y los ojos siguen cerrados hasta que llame a tu carta."
    has spy: "Solo {card} puede espiar, mientras los lobos están despiertos."

rules.knees:
  examples: |
    ¿Por qué nos damos palmaditas?
    para qué son los golpes en las rodillas | por qué hay música de noche
  answer: "Las palmaditas y la música tapan el ruido de quien se mueve, para no delatar a nadie."

rules.decoys:
  examples: |
    ¿Por qué llamo a una carta que quizá está fuera?
    por qué llamaste a la {card} si está muerta | sigues llamando a los roles muertos | por qué tarda tanto la noche | por qué son tan largas las noches | por qué llamas a cartas que no están
    si llamaste al {card} es que está vivo
  answer: "Llamo a toda carta nocturna que, por lo que sabe la mesa, pueda seguir en juego, y siempre durante el mismo tiempo. Así una llamada no revela nada."

rules.night_pass:
  examples: |
    ¿Tengo que usar mi poder de noche?
    puedo pasar de noche | y si no elijo a tiempo | cuánto tiempo tengo para elegir
    puedo saltarme mi turno de noche | es a fuerzas usar el poder cada noche
    tengo que usar mi poder sí o sí
  answer: "De noche siempre se puede pasar. Cada llamada tiene un tiempo fijo, y si no has elegido para entonces, pasas."

rules.night_change:
  examples: |
    ¿Puedo cambiar mi elección de noche?
    y si marco mal el número de noche | los lobos pueden cambiar de víctima
  answer: "Puedes cambiar tu elección hasta que se cierre tu llamada: basta con hacer otra. Después queda firme."

rules.saves:
  examples: |
    ¿Se dice a quién atacaron o salvaron?
    nos enteramos si protegen a alguien | dices la causa de la muerte | me entero si me atacan | si salvan a alguien nos avisas | avisas si alguien se salva de noche
    nos dirías si salvaron a alguien | dices de qué murió cada uno
    si el {card} salva a alguien nos enteramos
  answer: "Al amanecer solo nombro a quien ha caído. Nunca digo a manos de quién, ni quién sobrevivió a un ataque."

rules.dying:
  examples: |
    ¿Una víctima todavía actúa esa noche?
    si me atacan puedo usar mi poder esa noche | se muere en el momento o al amanecer
  answer: "Quien sufre un ataque de noche vive hasta el amanecer, y esa noche actúa como siempre."

rules.protection:
  examples: |
    ¿Algo puede frenar el ataque de los lobos?
    hay alguien que proteja | qué cartas salvan de los lobos | se puede sobrevivir al ataque
    hay manera de que no te coman | alguien puede frenar a los lobos
    un aldeano puede hacer algo para que no se lo coman
  answer:
    all stops_attack: "Estas cartas pueden dejar a la manada sin su víctima: {cards}."
    otherwise: "Con este mazo, nada frena el ataque de la manada."

rules.pack_knows:
  examples: |
    ¿Los lobos se conocen?
    los lobos saben quiénes son los otros | los lobos despiertan juntos | los lobos saben nuestras cartas
    los aldeanos se conocen entre sí
  answer: "Todo el bando de los lobos despierta junto cada noche, así que se conocen. No saben la carta de nadie, y los aldeanos comunes no saben nada."

rules.pack_passes:
  examples: |
    ¿Los lobos tienen que atacar?
    los lobos pueden no matar | qué pasa si los lobos no coinciden | tienen que matar todas las noches
    puede haber una noche sin muertos | es posible que amanezcamos todos vivos | puede amanecer sin ningún muerto
    la manada puede no atacar
    puede que no muera nadie en la noche | cada noche tiene que morir uno
  answer: "Los lobos pueden no atacar. Tienen que coincidir a tiempo en una víctima, o esa noche no hay ataque."

rules.pack_victims:
  examples: |
    ¿A quién pueden atacar los lobos?
    los lobos pueden matar a otro lobo | a cuántos matan por noche | un lobo puede matarse a sí mismo
    los lobos se pueden comer a uno de los suyos | cada lobo mata a uno
  answer:
    always: "La manada tiene un ataque por noche, sean cuantos sean, contra cualquiera con vida que no sea de su bando."
    has preachers_wife: "{card} puede desviarlo una vez, incluso hacia un lobo."

help.undo:
  examples: |
    ¿Se puede corregir un error?
    cómo se deshace algo | y si contamos mal | se puede anular una votación | qué hace deshacer
    si oyes mal tiene arreglo
  answer: "Pídanme deshacer, y retiro la última jugada del día, tras leerla. Una noche no se puede reabrir."

help.powers:
  examples: |
    ¿Cómo uso un poder de día?
    cómo activo mi habilidad | qué digo para usar mi carta | usar el poder me descubre
  answer:
    all day_power: "Dime tu nombre y tu carta, y luego confirma en secreto. Si es verdad, la carta se muestra y actúa; si no, no pasa nada. De día, eso vale para: {cards}."
    otherwise: "En esta partida ninguna carta tiene un poder de día."

help.pause:
  examples: |
    ¿Se puede pausar la partida?
    el reloj se para en la pausa | podemos seguir mañana | se guarda la partida | con la pausa se para el reloj
    con la pausa se para el reloj | se puede parar para cenar y seguir luego
  answer: "Pidan una pausa, o pulsen la tecla de dividir, y los relojes se detienen hasta que pidan seguir. La partida se va guardando, así que también se puede continuar más tarde."

help.leaving:
  examples: |
    ¿Y si alguien tiene que irse?
    me puedo ir a mitad de partida | qué pasa si alguien abandona | puede jugar otro por mí
    qué pasa con mi carta si me voy
    qué se hace si uno se tiene que marchar | Qué dice el reglamento si alguien se tiene que ir
    mi taxi llega a las once, qué pasa con mi carta
    qué hacemos si a uno le toca irse
  answer: "De día, fuera de un juicio, díganme quién se va. Queda fuera como cualquier otro, y la partida sigue."

help.talking:
  examples: |
    ¿Qué se me puede preguntar?
    qué sabes hacer | qué te puedo preguntar | cómo te hablo | en qué nos puedes ayudar | qué cosas se te pueden pedir
    hay que decir moderador cada vez | qué cosas entiendes
  answer: "Empiecen con la palabra moderador, y sigan con sus propias palabras. Pregúntenme por las reglas, una carta o lo que ha pasado, o pídanme acusar, votar, pausar o cambiar mi voz."

help.private:
  examples: |
    ¿Se me puede preguntar en privado?
    cómo pregunto sin delatarme | puedo preguntarte algo en secreto
  answer:
    room phones: "Escríbelo o díctalo en la casilla de tu teléfono, y solo tú recibes la respuesta."
    otherwise: "Sin teléfono solo puedo responder en voz alta. Pregunta por varias cartas, y nadie sabrá cuál es la tuya."

help.phones:
  examples: |
    ¿Cómo funcionan aquí los teléfonos?
    se me apagó el móvil | cómo entro con el celular | no me carga la página | necesito teléfono para jugar | me quedo sin batería
    se me trabó la pantalla
  answer:
    room phones: "Escanea el código o abre la dirección, en la misma red, y recarga la página si se atasca. Si un teléfono se pierde, su dueño conserva el asiento y usa las teclas comunes."
    otherwise: "Esta partida se juega sin teléfonos, con la voz y las teclas comunes."

help.points:
  examples: |
    ¿Cómo se consiguen puntos?
    cómo funciona la puntuación | cuántos puntos da ganar
  answer: "Ganar da puntos, y también acertar los lobos en el teléfono cuando estás fuera. Se suman durante la velada."

help.afterwards:
  examples: |
    ¿Al final se sabe todo?
    al terminar dices quién era quién | qué pasa después de la partida
  answer: "Al terminar nombro a los ganadores, y pueden oír quién era quién y qué pasó de noche. Luego pueden jugar otra."
