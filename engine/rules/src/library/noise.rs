//! Gradient noise, with the values that Luau's `math.noise` has where its arithmetic is not fused.

/// The permutation that Ken Perlin published with "Improving Noise" (2002).
const PERMUTATION: [u8; 256] = [
    151, 160, 137, 91, 90, 15, 131, 13, 201, 95, 96, 53, 194, 233, 7, 225, 140, 36, 103, 30, 69, 142, 8, 99,
    37, 240, 21, 10, 23, 190, 6, 148, 247, 120, 234, 75, 0, 26, 197, 62, 94, 252, 219, 203, 117, 35, 11, 32,
    57, 177, 33, 88, 237, 149, 56, 87, 174, 20, 125, 136, 171, 168, 68, 175, 74, 165, 71, 134, 139, 48, 27,
    166, 77, 146, 158, 231, 83, 111, 229, 122, 60, 211, 133, 230, 220, 105, 92, 41, 55, 46, 245, 40, 244,
    102, 143, 54, 65, 25, 63, 161, 1, 216, 80, 73, 209, 76, 132, 187, 208, 89, 18, 169, 200, 196, 135, 130,
    116, 188, 159, 86, 164, 100, 109, 198, 173, 186, 3, 64, 52, 217, 226, 250, 124, 123, 5, 202, 38, 147,
    118, 126, 255, 82, 85, 212, 207, 206, 59, 227, 47, 16, 58, 17, 182, 189, 28, 42, 223, 183, 170, 213, 119,
    248, 152, 2, 44, 154, 163, 70, 221, 153, 101, 155, 167, 43, 172, 9, 129, 22, 39, 253, 19, 98, 108, 110,
    79, 113, 224, 232, 178, 185, 112, 104, 218, 246, 97, 228, 251, 34, 242, 193, 238, 210, 144, 12, 191, 179,
    162, 241, 81, 51, 145, 235, 249, 14, 239, 107, 49, 192, 214, 31, 181, 199, 106, 157, 184, 84, 204, 176,
    115, 121, 50, 45, 127, 4, 150, 254, 138, 236, 205, 93, 222, 114, 67, 29, 24, 72, 243, 141, 128, 195, 78,
    66, 215, 61, 156, 180,
];

/// From the middle of a cube to the middles of its edges, four of them twice.
const GRADIENTS: [[i8; 3]; 16] = [
    [1, 1, 0],
    [-1, 1, 0],
    [1, -1, 0],
    [-1, -1, 0],
    [1, 0, 1],
    [-1, 0, 1],
    [1, 0, -1],
    [-1, 0, -1],
    [0, 1, 1],
    [0, -1, 1],
    [0, 1, -1],
    [0, -1, -1],
    [1, 1, 0],
    [0, -1, 1],
    [-1, 1, 0],
    [0, -1, -1],
];

/// Roughly from -1 to 1, and 0 at whole numbers. It repeats every 256.
pub(crate) fn noise(point: [f32; 3]) -> f32 {
    let cube = point.map(|along| along.floor().rem_euclid(256.0) as u8);
    let inside = point.map(|along| along - along.floor());
    // The first axis is the lowest bit of a corner's number.
    let mut corners: [f32; 8] = std::array::from_fn(|corner| {
        let far = [0, 1, 2].map(|axis| (corner >> axis) as u8 & 1);
        let mix = |hash: u8, axis: usize| {
            PERMUTATION[usize::from(hash.wrapping_add(cube[axis]).wrapping_add(far[axis]))]
        };
        let gradient = GRADIENTS[usize::from((0..3).fold(0, mix) % 16)];
        let [x, y, z] =
            [0, 1, 2].map(|axis| f32::from(gradient[axis]) * (inside[axis] - f32::from(far[axis])));
        x + y + z
    });
    for (axis, part) in inside.into_iter().enumerate() {
        let eased = part * part * part * (part * (part * 6.0 - 15.0) + 10.0);
        for pair in 0..4 >> axis {
            corners[pair] = corners[2 * pair] + eased * (corners[2 * pair + 1] - corners[2 * pair]);
        }
    }
    corners[0]
}
