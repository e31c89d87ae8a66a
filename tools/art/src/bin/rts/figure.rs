//! A jointed figure that faces x, with its right hand toward y, and the poses that it takes.

use std::f32::consts::TAU;

use crate::material::*;
use crate::model::Model;
use crate::space::{Place, Point, at, p};

pub type Part = fn(&mut Model);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Idle,
    Walk,
    Attack,
    Die,
}

/// One frame of an action.
#[derive(Clone, Copy)]
pub struct Moment(pub Action, pub usize);

impl Moment {
    pub fn phase(self) -> f32 {
        if self.0 == Action::Walk { self.1 as f32 / 6.0 * TAU } else { 0.0 }
    }

    /// The value for this frame of an attack, or `otherwise`.
    pub fn attacking<T: Copy>(self, frames: [T; 4], otherwise: T) -> T {
        if self.0 == Action::Attack { frames[self.1] } else { otherwise }
    }

    /// How far over a dying thing has fallen, from 0 to 1.
    pub fn fallen(self) -> f32 {
        if self.0 == Action::Die { [0.25, 0.65, 1.0][self.1] } else { 0.0 }
    }

    pub fn bob(self) -> f32 {
        match self.0 {
            Action::Idle => -(self.1 as f32),
            _ => -1.5 * self.phase().sin().abs(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Swing,
    Shoot,
    Throw,
    Cast,
    Thrust,
    /// Holds a load on the right shoulder.
    Carry,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub skin: Material,
    pub shirt: Material,
    pub sleeves: Material,
    pub trousers: Material,
    /// Breadth, where a slim person is 1.
    pub bulk: f32,
    /// Degrees of stoop.
    pub hunch: f32,
    pub style: Style,
    /// About the centre of the head, whose radius is 6.
    pub head: Part,
    /// About the hips, with the shoulders 13 above.
    pub clothes: Part,
    /// About each fist, with hafts along z.
    pub right: Part,
    pub left: Part,
}

const HIPS: f32 = 13.0;

impl Figure {
    pub fn stand(self, m: &mut Model, moment: Moment) {
        let fallen = moment.fallen();
        m.part(at(18.0 * fallen, 0, 3.0 * fallen).pitch(-88.0 * fallen), |m| {
            let lunge = moment.attacking([0.3, 0.3, 0.8, 0.6], 0.0);
            for (side, swing) in [(1.0, moment.phase()), (-1.0, moment.phase() + TAU / 2.0)] {
                let lift = if moment.0 == Action::Walk { swing.cos().max(0.0) * 3.5 } else { 0.0 };
                let foot = p(7.0 * (swing.sin() - lunge * side), 3.8 * side * self.bulk, lift + 2.0);
                let hip = p(0, 3.0 * side * self.bulk, HIPS);
                m.limb(&[hip, (hip + foot) * 0.5 + p(1.0 + lift, 0, 0), foot], (3.4, 2.4), self.trousers);
                m.egg(foot + p(1.5, 0, 0), p(4.2, 2.8, 2.8), BOOT);
            }
            m.part(at(0, 0, HIPS + moment.bob()), |m| self.upper_body(m, moment));
        });
    }

    /// Astride a saddle at the origin.
    pub fn ride(self, m: &mut Model, moment: Moment) {
        m.pair(|m| {
            m.limb(&[p(0, 3, 0), p(5, 8, -3), p(3, 9, -11)], (3.4, 2.4), self.trousers);
            m.egg(p(4.5, 9, -11), p(4, 2.5, 2.5), BOOT);
        });
        self.upper_body(m, moment);
    }

    fn upper_body(self, m: &mut Model, moment: Moment) {
        let (lean, twist) = match self.style {
            Style::Shoot | Style::Cast => (moment.attacking([0.0, -4.0, 4.0, 0.0], 0.0), 0.0),
            _ => moment.attacking([(-8.0, 20.0), (0.0, 8.0), (16.0, -20.0), (10.0, -10.0)], (0.0, 0.0)),
        };
        m.part(at(0, 0, 0).yaw(twist).pitch(lean + self.hunch), |m| {
            m.egg(p(0, 0, 8), p(5.2 * self.bulk, 6.6 * self.bulk, 8), self.shirt);
            m.egg(p(0, 0, 1), p(5.0 * self.bulk, 6.0 * self.bulk, 3.5), self.trousers);
            m.part(at(0, 0, 0).stretch(p(self.bulk, self.bulk, 1)), self.clothes);
            m.part(at(1.0 + self.hunch / 8.0, 0, 20).pitch(-self.hunch - 12.0), |m| {
                m.ball(p(0, 0, 0), 6, self.skin);
                m.pair(|m| m.egg(p(5.2, 2.3, 0.6), p(0.9, 0.8, 1.2), DARK));
                (self.head)(m);
            });
            let [right, left] = self.grips(moment);
            let thrown = self.style == Style::Throw && moment.attacking([false, false, true, true], false);
            self.arm(m, 1.0, right, if thrown { |_| {} } else { self.right });
            self.arm(m, -1.0, left, self.left);
        });
    }

    /// Where each fist is, and how far forward what it holds is tipped.
    fn grips(self, moment: Moment) -> [(Point, f32); 2] {
        let (out, swing) = (3.0 + 6.5 * self.bulk, 4.0 * moment.phase().sin());
        let right = (p(5.0 - swing, out, 4), 30.0 - swing * 2.0);
        let left = (p(5.0 + swing, -out, 4), 0.0);
        let upright = (right.0, 6.0);
        match self.style {
            Style::Swing | Style::Throw => {
                let blow = [
                    (p(-1, out, 18), -50.0),
                    (p(5, out, 19), 10.0),
                    (p(13, 5, 9), 80.0),
                    (p(10, 5, 4), 100.0),
                ];
                [moment.attacking(blow, right), left]
            }
            Style::Shoot => [
                moment.attacking([8, 1, -1, 3].map(|x| (p(x, 4, 13), 90.0)), right),
                moment.attacking([(p(14, -2, 12), 0.0); 4], (left.0, 15.0)),
            ],
            Style::Cast => [
                moment.attacking(
                    [(6, 10), (7, 16), (12, 14), (9, 9)].map(|(x, z)| (p(x, out, z), x as f32 * 2.0)),
                    upright,
                ),
                moment.attacking([9, 17, 18, 10].map(|z| (p(8, -out, z), 0.0)), left),
            ],
            Style::Thrust => {
                let jab =
                    [(0, 70.0), (-3, 92.0), (13, 84.0), (8, 84.0)].map(|(x, tip)| (p(x, out - 1.0, 6), tip));
                [moment.attacking(jab, (p(5, out, 4), 22.0)), left]
            }
            Style::Carry => [(p(5, out - 1.0, 14), 0.0), left],
        }
    }

    fn arm(self, m: &mut Model, side: f32, (fist, tip): (Point, f32), held: Part) {
        let shoulder = p(0, 7.0 * side * self.bulk, 12.5);
        let elbow = (shoulder + fist) * 0.5 + p(-1.5, 1.5 * side, -1.5);
        m.limb(&[shoulder, elbow, fist], (2.9 * self.bulk, 2.1 * self.bulk), self.sleeves);
        m.ball(fist, 2.4 * self.bulk, self.skin);
        m.part(Place::of(fist).pitch(tip - self.hunch).roll(14.0 * side), held);
    }
}
