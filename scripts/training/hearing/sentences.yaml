# What the training voices say beside the benchmark's tuning wordings. All of it is model-written.
# `{a}`, `{b}` and `{c}` are guests, `{n}` and `{m}` numbers, and `{card}` a card. A bar parts the entries.
en:
  locales: [en_US, en_GB, en_IN, en_IE, en_NZ, en_PK, es_MX, de_DE, fr_FR, it_IT, pt_BR, nl_NL, tw_GH, sv_SE]
  yes and no: "Yes|Yes|Yes|Yes|No|No|No|No|Yeah|Yep|Nope|Nah|Okay|Right|Correct|Sure|Wrong"
  words: "Jess|Tess|Wes|Noah|Joe|Moe|Guess|Less|Yet|Go|So|Know|Now|Oh|Well|Wait|Sorry|Ready|Nobody|Seconded|Second|Me|Cancel|Hmm|Uh|What|Hey|Stop"
  like the wake word: "moderation|moderate|moderately|moderated|operator|generator|motivator|mediator|narrator|radiator|navigator|elevator|motor racer|mother ate a|modern art or|much later|decorator|monitor|Margaret|matter later|Terminator|more data"
  second thoughts: >-
    No wait, {b}.|No, sorry, {b}.|Sorry, I mean {b}.|I mean {b}.|Actually, {b}.|Never mind.|No, wait.|Wait, no.|Scratch that.|Oh no, forget it.|
    Actually, no.|No, {n}.|Sorry, {n}.|Make that {n}.|I meant {b}.|Cancel that.|No, not {a}, {b}.|Hang on, that's wrong.|Or rather {b}.|Oops, {b}.|I take that back.
  questions: >-
    do we need {n} votes?|can I vote for myself?|do I have to vote?|how does voting work?|what if it's a tie?|can I change my vote?|
    can dead people talk?|how did {a} die?|how do the wolves win?|can I show my card?|what was {a}'s role?|who voted for {b}?|what did {a} claim?|
    whose turn is it?|what happens next?|am I allowed to lie?|can the {card} save himself?|does the {card} wake up at night?|is {a} still alive?|
    can {a} nominate {b} again?|should we end the day?|is {n} guilty enough?|did {c} second that?|why did nobody die?|speak slower.|louder, please.|
    turn the music off.|{a} peeked.|I've never played this before.|we need {n} guilty, right?|what if {a} is the {card}?|which side is the {card} on?|
    who nominated {b}?|yes.|yes.|yes.|yes.|no.|no.|yes, that's right.|{b}.|seat {n}.
  names: "I'm {a}.|My name is {a}.|It's {a}.|This is {a}.|Seat {n}.|Number {n}.|Seat {n}.|{a} and {b}.|Seat number {n}."
es:
  locales: [es_ES, es_ES, es_MX, es_MX, es_AR, es_CO, en_US]
  yes and no: "Sí|Sí|Sí|Sí|No|No|No|No|Vale|Claro|Correcto|Dale|Exacto|Okey"
  words: "Noé|Noa|Sil|Isi|Así|Yo|Lo|Ni|Sin|Ya|Bueno|Pues|Espera|Perdón|Listo|Nadie|Apoyo|Secundo|Cancela|Eh|Qué|Oye|Para"
  like the wake word: "moderado|moderación|moderno|operador|mostrador|mirador|morador|motor|narrador|ordenador|emperador|madrugador|matador|borrador|generador|de modo raro|radiador|mordedor"
  second thoughts: >-
    No, espera, a {b}.|Perdón, a {b}.|Digo, a {b}.|Mejor a {b}.|Quiero decir {b}.|No, olvídalo.|No, espera.|Espera, no.|Mejor no.|Déjalo.|No, {n}.|Perdón, {n}.|
    Me equivoqué, {b}.|Cancela eso.|No, a {a} no, a {b}.|Mejor dicho, {n}.|Lo retiro.|O sea, a {b}.|No, nada.
  questions: >-
    ¿hacen falta {n} votos?|¿puedo votar por mí?|¿tengo que votar?|¿cómo se vota?|¿qué pasa si hay empate?|¿puedo cambiar mi voto?|¿los muertos pueden hablar?|
    ¿cómo murió {a}?|¿cómo ganan los lobos?|¿puedo enseñar mi carta?|¿qué carta tenía {a}?|¿quién votó contra {b}?|¿qué dijo ser {a}?|¿a quién le toca?|¿y ahora qué?|
    ¿se puede mentir?|¿{the_card} se despierta de noche?|¿sigue {a} en el juego?|¿puede {a} acusar otra vez a {b}?|¿deberíamos terminar el día?|¿bastan {n} votos?|
    ¿{c} lo ha apoyado?|¿por qué no murió nadie?|habla más despacio.|más alto, por favor.|quita la música.|{a} ha mirado.|nunca he jugado a esto.|
    ¿de qué lado está {the_card}?|¿quién acusó a {b}?|sí.|sí.|sí.|sí.|no.|no.|sí, es correcto.|{b}.|asiento {n}.
  names: "Soy {a}.|Me llamo {a}.|Mi nombre es {a}.|Asiento {n}.|Número {n}.|El {n}.|{a} y {b}.|A {b}.|Asiento {n}."
