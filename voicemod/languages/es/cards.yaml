# The words of the cards. A `gender` is given where language.yaml's endings would guess another.

villager:
  name: Aldeano
  plural: Aldeanos
  description: Tienes voz y voto. Encuentra a los lobos antes de que ellos te encuentren a ti.

werewolf:
  name: Hombre Lobo
  plural: Hombres Lobo
  description: Cada noche despiertas con la manada y eligen juntos una víctima. De día, ponte la piel de cordero.
  lines:
    open: "Hombres Lobo, abran los ojos."
    ask:
      - "Elijan entre todos una víctima, que no sea de los suyos."
      - "¿Quién está hoy en el menú? Pónganse de acuerdo, y que no sea lobo."
      - "La aldea duerme. Elijan entre todos una víctima de fuera de la manada."
    meet: "Mírense las caras. Esta noche no hay cacería."
    close: "Hombres Lobo, cierren los ojos."
    pack: "La manada: {names}."

actress:
  name: Actriz
  description: >-
    Una vez, de día, muestra esta carta y cámbiala por la primera de la reserva. La nueva es secreta, y pasas a su
    bando.
  label: Cambiar la carta de la Actriz
  wordings: ["{0} es la Actriz (|y cambia de carta)"]
  deeds:
    - "(cambiar|robar|sacar|tomar|coger|agarrar|pedir|querer|intercambiar) [de] [nueva|otra|otro] [carta|papel|personaje|rol] [nueva|por otra|por una nueva]"
    - "(robar|sacar|tomar) (de|del) (reserva|mazo)"
  lines:
    request: "{a} quiere jugar la Actriz, y robar otra carta."
    used: "{a} es la Actriz, y sale de escena a cambiarse. Su nuevo papel es un secreto."
    drawn: "Ahora eres {card}."

advocate:
  name: Abogado
  description: >-
    Una vez, cuando ya estés fuera, haz la última defensa en lugar de quien va a juicio. Habla solo de esa persona, sin
    pistas sobre nadie más.
  label: Defender como Abogado
  wordings: ["{0} es el Abogado (|y defiende)"]
  deeds:
    - "(defender|hablar|abogar|interceder) [a|al|por] [{player}|acusado|acusada]"
    - "(hacer|dar|llevar|encargar de) [última] defensa"
  lines:
    offer: "Si el Abogado está fuera, puede pedir la última defensa."
    request: "{a} quiere jugar el Abogado."
    used: "{a} es el Abogado, y defiende a {b} desde el más allá. Ni una pista sobre nadie más."

ai:
  name: Inteligencia Artificial
  description: Sobrevives a tu primera condena, y desde ese momento eres del bando de los lobos y despiertas con ellos.
  lines:
    turned: "Ahora eres del bando de los lobos. Despierta con la manada."

assistant_seer:
  name: Aprendiz de Vidente
  description: Cuando la Vidente quede fuera, despiertas en su llamada y usas su don.

auditor:
  name: Auditor
  description: >-
    Si te condenan, di cuatro números: no lobos fuera, lobos fuera, no lobos con vida (contándote a ti) y lobos con
    vida. Si aciertas todos, sobrevives, salvo que ya seas lobo.
  lines:
    offer: "{a}, un Auditor diría ahora cuatro números: no lobos fuera, lobos fuera, no lobos con vida, y lobos con vida."
    saved: "Las cuentas cuadran. {a} es el Auditor, y sale libre."

baby:
  name: Bebé
  description: Una vez por partida, llora en cualquier momento de la noche. Todos despiertan, y se pierden las llamadas que faltaban.
  label: El Bebé llora
  wordings: ["el Bebé llora", "llora el Bebé"]
  deeds:
    - "(llorar|berrear|gritar|buah|bua)"
  lines:
    used: "¡Buaaa! ¡Hay un bebé llorando! Si tienes los ojos abiertos, ciérralos."

baker:
  name: Panadero
  description: Una vez por partida, da de comer a los lobos por la noche. Todos se enteran, y esa noche la manada no despierta.
  lines:
    open: "Panadero, abre los ojos."
    ask: "¿Das de comer a los lobos esta noche? El uno es sí."
    close: "Panadero, cierra los ojos."
    fed: "¡Huele a pan recién hecho! Los lobos ya cenaron, y esta noche no cazan."

bride:
  name: Novia
  description: Sabes quién es el Novio. No eres lobo, pero solo ganas si ustedes dos son los últimos con vida.
  lines:
    open: "Novia y Novio, abran los ojos."
    ask: "Búsquense, y no olviden esa cara."
    close: "Novia y Novio, cierren los ojos."
    groom: "Tu Novio es {a}."
    bride: "Tu Novia es {a}."
    ending: "Solo quedan la Novia y el Novio. Por fin, una boda íntima."

copycat:
  name: Imitador
  description: >-
    Cuando otra persona declare una carta especial, declara tú la misma antes de que pase un minuto desde la última
    declaración. Si no, se muestra tu carta y quedas fuera.
  lines:
    owe: "Te toca declarar que eres {card}."
    out: "{a} no entró a tiempo, y queda fuera."

cryptographer:
  name: Criptógrafo
  description: Cuando estés fuera, puedes decir una letra, una sola vez, justo al empezar cada día.
  label: Dar la letra del Criptógrafo
  wordings: ["{0} es el Criptógrafo y dice {1}"]
  deeds:
    - "(decir|dar|elegir|escoger|letra|pista) [letra] [es] {1}"
    - "(decir|dar|tener) [una|mi] (letra|pista)"
  lines:
    offer: "Silencio, por favor. Si el Criptógrafo está fuera, puede darnos una letra."
    request: "{a} quiere jugar el Criptógrafo."
    used: "{a} es el Criptógrafo. Ya tienen su letra, y no se repite."

cub:
  name: Lobezno
  description: Cazas con la manada, y sobrevives a tu primera condena.

cult_leader:
  name: Líder de la Secta
  description: >-
    Cada noche, recluta a alguien, que no se entera. Ganas en solitario, aunque estés fuera, si todos los que viven son
    de tu secta, y de ningún otro modo.
  lines:
    open: "Líder de la Secta, abre los ojos."
    ask:
      - "Recluta a alguien que aún no sea de los tuyos."
      - "¿A quién sumas al rebaño? Que sea una cara nueva."
    close: "Líder de la Secta, cierra los ojos."
    members: "Tu secta, con vida: {names}."
    ending: "Todos los que quedan son de la secta, y ninguno lo sabía."

deadliest:
  name: Lobo Más Letal del Mundo
  short: Lobo Letal
  description: Cazas con la manada. De día puedes mostrar esta carta y dejar fuera a alguien de un zarpazo. Tú también caes.
  label: Atacar como Lobo Letal
  wordings: ["{0} es el Lobo Letal y ataca a {1}", "{0} ataca a {1}"]
  deeds:
    - "(atacar|matar|comer|morder|devorar|eliminar|asesinar|elegir|escoger|llevar|cargar|destrozar|ir a por|ir por|lanzar sobre|saltar sobre) [a|al] {1} [conmigo|por delante]"
    - "{1} (morir|está (muerto|muerta|fuera)|(ir|venir|caer) conmigo)"
    - "((víctima|objetivo) es|adiós) {1}"
  lines:
    request: "{a} quiere jugar el Lobo Letal, y atacar a {b}."
    used: "¡{a} es el Lobo Más Letal del Mundo, y salta sobre {b}!"
    struck: "{a} ni lo vio venir, y queda fuera."
    spent: "El salto fue mortal. {a} queda fuera."

governor:
  name: Gobernador
  description: Una vez, muestra esta carta para detener un juicio. Cuenta como un juicio sin condena.
  label: Detener el juicio como Gobernador
  wordings: ["{0} es el Gobernador (|y detiene el juicio)"]
  deeds:
    - "(indultar|perdonar|salvar|liberar|absolver|proteger|soltar) [a|al] [{player}|acusado|acusada]"
    - "(detener|parar|cancelar|anular|suspender|vetar|frenar|terminar|bloquear) [juicio|votación|ejecución] [(de|a|contra) {player}]"
    - "(conceder|dar|otorgar|firmar) (indulto|perdón|clemencia) [a {player}]"
    - "(acabar juicio|{player} (queda|sale) libre)"
  lines:
    request: "{a} quiere jugar el Gobernador, y detener este juicio."
    used: "{a} es el Gobernador, e indulta a {b}. El juicio acaba sin condena."

groom:
  name: Novio
  description: Cazas con la manada y sabes quién es la Novia. Solo ganas si ustedes dos son los últimos con vida.

hunter:
  name: Cazador
  description: Cuando quedes fuera, sea como sea, se muestra tu carta y puedes llevarte a alguien de un disparo.
  label: Disparar
  wordings: ["disparo a {0}", "el Cazador dispara a {0}"]
  deeds:
    - "(disparar|matar|apuntar|tirar|eliminar|fusilar|cargar|balear|(pegar|dar|meter) [un] (tiro|balazo)) [a|al|contra] {0}"
    - "(llevar|arrastrar) [conmigo] [a|al] {0} [conmigo|por delante]"
    - "(bala|disparo|tiro|flecha) (es para|va para|va a|para) {0}"
    - "{0} (morir|(ir|venir|caer) conmigo)"
    - "(pum|bang|adiós) {0}"
  lines:
    offer: "{a}, te queda un último disparo. ¿A quién disparas?"
    request: "El Cazador dispara a {a}."
    decline: "El Cazador no dispara a nadie."
    shot: "¡Pum! {a} queda fuera."
    declined: "El Cazador baja la escopeta."

influencer:
  name: Influencer
  gender: feminine
  description: Muestra esta carta de día, y desde entonces tu voto vale por tres.
  label: Mostrar la Influencer
  wordings: ["{0} es la Influencer"]
  deeds:
    - "[voto|mano] (valer|contar) [por|como] (tres|3|triple) [veces|votos]"
    - "(tener|querer|usar|pedir) ((tres|3) votos|voto triple)"
    - "(triplicar [mi|su] voto|hacer viral)"
  lines:
    request: "{a} quiere jugar la Influencer."
    used: "{a} es la Influencer, y tiene seguidores. Esa mano vale ahora por tres."

lone_wolf:
  name: Loba Solitaria
  description: Cazas con la manada, pero solo ganas si eres la última persona con vida.
  lines:
    ending: "Un aullido, y nadie que responda. La Loba Solitaria tiene la aldea para ella sola."

loyalist:
  name: Leal
  description: Votes lo que votes en tu primer juicio, culpable o inocente, tendrás que votar igual en todos los demás.
  lines:
    first: "Tu primer voto te ata para toda la partida."
    guilty: "Tu deber: votar culpable."
    spare: "Tu deber: votar inocente."
    honour: "Tu deber: votar como la primera vez."

mayor:
  name: Alcalde
  description: Una vez, fuera de un juicio, muestra esta carta para llevar a quien quieras a juicio de inmediato.
  label: Abrir un juicio como Alcalde
  wordings: ["{0} es el Alcalde y juzga a {1}"]
  deeds:
    - "<on_trial>"
    - "(ordenar|convocar|exigir|declarar|abrir|forzar|pedir) juicio [inmediato] [(para|a|contra) {1}]"
  lines:
    request: "{a} quiere jugar el Alcalde, y llevar a juicio a {b}."
    used: "{a} es el Alcalde, y no necesita apoyo de nadie."

nemesis:
  name: Némesis
  gender: feminine
  description: La primera noche, convierte a dos personas en rivales. Ninguna puede ganar mientras viva la otra.
  lines:
    open: "Némesis, abre los ojos."
    ask: "Elige a dos personas distintas para que sean rivales. Tú puedes ser una."
    tap: "Némesis, toca en el hombro a esas dos personas."
    meet: "Si te acaban de tocar, abre los ojos y conoce a tu rival."
    close: "Némesis, y rivales si los hay, cierren los ojos."
    enemy: "Tu rival es {a}. Solo ganas si tu rival queda fuera."

optimist:
  name: Optimista
  gender: masculine
  description: Piensas bien de todo el mundo, y siempre tienes que votar inocente.
  lines:
    duty: "Tu deber: votar inocente."

preacher:
  name: Predicador
  description: >-
    Cazas con la manada. Una vez por partida, de noche, pasa al bando de los lobos a alguien que no lo sea. Conserva su
    carta.
  lines:
    open: "Predicador, abre los ojos."
    ask:
      - "Una vez por partida, puedes convertir a alguien que no sea lobo. ¿A quién, si es que quieres?"
      - "Si aún te queda el sermón, elige a alguien que no sea lobo."
    tap: "Si has convertido a alguien, tócale el hombro. Quien lo sienta despierta con los lobos desde ahora."
    close: "Predicador, cierra los ojos."
    converted: "Te han convertido. Conservas tu carta, pero despiertas y ganas con los lobos."

preachers_wife:
  name: Esposa del Predicador
  description: Cazas con la manada. Una vez por partida, desvía su ataque hacia otra persona, aunque sea lobo, pero no hacia ti.
  lines:
    open: "Esposa del Predicador, abre los ojos."
    ask: "Una vez por partida, puedes desviar el ataque hacia otra persona que no seas tú. ¿Hacia quién, si es que quieres?"
    close: "Esposa del Predicador, cierra los ojos."
    victim: "La manada eligió a {a}."

redshirt:
  name: Carne de Cañón
  gender: feminine
  description: Si quedas fuera antes que nadie, ganas en solitario y se acaba la partida. Si no, vas con la aldea.
  lines:
    ending: "Cayó antes que nadie, tal como estaba previsto. La Carne de Cañón acaba la partida."

ring_bearer:
  name: Paje de los Anillos
  description: La primera noche, une a dos personas. Cuando una queda fuera, la otra también.
  lines:
    open: "Paje de los Anillos, abre los ojos."
    ask: "Elige a dos personas distintas para unirlas. Tú puedes ser una."
    tap: "Paje de los Anillos, toca en el hombro a esas dos personas."
    meet: "Si te acaban de tocar, abre los ojos y busca a tu pareja."
    close: "Paje de los Anillos, y pareja si la hay, cierren los ojos."
    bound: "Tu pareja es {a}. Si queda fuera, tú también, y al revés."
    grief: "{a} llevaba el otro anillo, y queda fuera con el corazón roto. Muere como en una telenovela."

russian_spy:
  name: Espía Ruso
  gender: masculine
  description: Cada noche, elige a otra persona y averigua si es quien hace de Vidente.
  lines:
    open: "Espía Ruso, abre los ojos."
    ask: "Elige a otra persona. ¿Será la Vidente?"
    guess: "Luego Enter, y tu apuesta: uno si es la Vidente, cero si no."
    close: "Espía Ruso, cierra los ojos."
    yes: "{a} es la Vidente."
    no: "{a} no es la Vidente."

seer:
  name: Vidente
  gender: feminine
  description: Cada noche, elige a otra persona y averigua si es del bando de los lobos.
  lines:
    open: "Vidente, abre los ojos."
    ask:
      - "Elige a otra persona, y mira lo que es."
      - "¿Qué corazón vas a leer? Cualquiera menos el tuyo."
      - "Se levanta la niebla. Elige a otra persona."
    guess: "Luego Enter, y tu apuesta: uno si es lobo, cero si no."
    close: "Vidente, cierra los ojos."
    yes: "{a} es lobo."
    no: "{a} no es lobo."

sentinel:
  name: Centinela
  gender: masculine
  description: Cada noche, protege de la manada a una persona, que puedes ser tú. A cada una, solo una vez.
  lines:
    open: "Centinela, abre los ojos."
    ask:
      - "Protege a alguien a quien nunca hayas protegido. Puedes ser tú."
      - "¿En qué puerta haces guardia? Nunca dos veces en la misma."
    close: "Centinela, cierra los ojos."

siren:
  name: Sirena
  description: >-
    Cazas con la manada. Cada noche, hechiza a alguien, que al día siguiente tendrá que decirlo todo cantando. Nunca a
    la misma persona dos noches seguidas.
  lines:
    open: "Sirena, abre los ojos."
    ask: "¿Quién cantará mañana? Cualquiera menos quien elegiste anoche."
    close: "Sirena, cierra los ojos."
    sings: "{a} ha oído a la Sirena, y hoy tiene que decirlo todo cantando."

spy:
  name: Espía
  gender: masculine
  description: Puedes espiar mientras los lobos están despiertos. Si te descubren, quedas fuera al amanecer.
  label: Delatar a quien espía
  wordings: ["descubrimos a {0}"]
  deeds:
    - "(descubrir|ver|pillar|cachar|sorprender|delatar) [a|al] {0} [espiando|mirando]"
    - "{0} (espía|está (espiando|mirando))"
  lines:
    open: "Espía, escucha bien."
    ask: "Cualquier noche, puedes espiar mientras los lobos están despiertos."
    close: "Lobos, si ven a alguien espiando, marquen asterisco y su asiento antes que la víctima. Si se equivocan, su ataque falla."
    reported: "Delatan a {a} por espiar."

twinkle_toes:
  name: Pies Ligeros
  description: Esquivas bailando un ataque, de la manada o del Lobo Letal. De lo demás no te libras.
  lines:
    called: "Pies Ligeros"

# Extra cards, from ordinary Werewolf

doctor:
  name: Médico
  description: Cada noche, protege de la manada a una persona, que puedes ser tú. Nunca a la misma dos noches seguidas.
  lines:
    ask:
      - "¿A quién visitas hoy? A cualquiera menos a tu paciente de anoche."
      - "Elige a qué paciente proteger. Puedes ser tú, pero no repitas el de anoche."

mason:
  name: Masón
  plural: Masones
  description: La primera noche conoces a los demás Masones, así que sabes en quién confiar.

tanner:
  name: Curtidor
  description: Ya no aguantas esta aldea. Si te condena, ganas en solitario. No ganas de ningún otro modo.

witch:
  name: Bruja
  description: >-
    Cada noche sabes quién es la víctima de la manada. Una vez por partida puedes curarla, y una vez por partida,
    envenenar a cualquiera menos a ti.
  lines:
    heal.label: Curar
    heal.ask: "Una vez por partida, puedes curar a la víctima de la manada. ¿La curas? El uno es sí."
    heal.ask.all_phones: "Una vez por partida, puedes curar a la víctima de la manada. ¿La curas?"
    heal.recap: "{a} cura a {b}."
    poison.label: Envenenar
    poison.ask: "Una vez por partida, puedes envenenar a alguien que no seas tú. ¿A quién, si es que quieres?"
    poison.recap: "{a} envenena a {b}."
