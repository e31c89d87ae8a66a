rules =
    Haz clic en una tropa, luego en una casilla para moverla y en un enemigo para atacar. Arrastra una carta al campo.

    El avance termina en una casilla naranja, junto a un enemigo. Cada aliado junto al enemigo, salvo los arqueros, suma 1 al golpe.

    Las aldeas puntúan cada turno, y cada tropa destruida da 2. Llega a { $goal } y ve por delante al acabar la ronda.
round = Ronda { $round } de { $rounds }
points = { $points } de { $goal }, { $villages ->
    [0] sin aldeas
    [one] 1 aldea
   *[other] { $villages } aldeas
}
your-turn = Tu turno
their-turn = Turno del rival
orders = { $orders ->
    [0] No quedan órdenes
    [one] Queda 1 orden
   *[other] Quedan { $orders } órdenes
}{ $cards ->
    [0] .
   *[other] ; puedes jugar una carta.
}
end-turn = Terminar turno
odds = { $taken ->
    [0] Causa { $dealt }
   *[other] Causa { $dealt }, sufre { $taken }
}
victory = ¡{ $who } gana en la ronda { $round }!
draw = Cae la noche y nadie ha vencido.
again = Otra batalla

## Noticias

struck = { $troop } contra { $foe }: { $men ->
    [one] 1 baja
   *[other] { $men } bajas
}.
broken = ¡{ $troop }: fuera de combate, por { $points } puntos!
played = Carta: { $card }.
harvest = { $villages ->
    [one] Una aldea da 1 punto.
   *[other] { $villages } aldeas dan { $villages } puntos.
}

## Negativas

not-your-turn = No es tu turno.
marching = Espera a que termine la marcha.
not-yours = Elige primero una de tus tropas.
spent = Ya han atacado y no pueden hacer más este turno.
no-orders = No te quedan órdenes. Termina el turno.
no-way = No pueden llegar allí este turno.
no-blow = Ese enemigo está fuera de alcance. Acércate primero.
one-card = Solo puedes jugar una carta por turno.

## Tropas

spears = Lanceros
spears-text = Mueven 2 y golpean con 2. Devuelven 2.
archers = Arqueros
archers-text = Mueven 2 y disparan a 3 casillas con 2. No frenan al enemigo.
riders = Jinetes
riders-text = Mueven 4 y golpean con 3. Devuelven 1.
captain = Capitán
captain-text = Mueve 3, golpea con 3 y devuelve 2. Vale 6 puntos para el rival.

## Terreno

meadow = Prado
meadow-text = Campo abierto.
wood = Bosque
wood-text = Entrar cuesta 2. Resta 1 a los golpes y detiene las flechas.
hill = Colina
hill-text = Como un bosque, y sus arqueros disparan 1 casilla más lejos.
river = Río
river-text = Nadie puede cruzarlo.
ford = Vado
ford-text = Entrar cuesta 2. Quien está en él sufre 1 más por golpe.
village = Aldea
village-text = Da 1 punto por turno al último que paró aquí. Resta 1 a los golpes.
palisade = Empalizada
palisade-text = Resta 2 a los golpes.

## Cartas

volley = Andanada
volley-text = Causa 2 a un enemigo a 3 casillas o menos de una tropa tuya.
rally = Arenga
rally-text = Una de tus tropas heridas recupera 3.
charge = Carga
charge-text = Una tropa aún sin orden suma 2 a su avance y a su golpe.
feint = Finta
feint-text = Una tropa aún sin orden recibe una gratis, y nadie la frena.
stakes = Estacas
stakes-text = Levanta una empalizada para una tropa tuya en un prado.
levy = Leva
levy-text = Recluta 3 lanceros en una aldea tuya vacía.
