/* Moving by heading, speed and drag, for whatever does not go from tile to tile. */
#pragma once

#include "world/command.h"
#include "world/world.h"

typedef struct {
    int turn;             /* of the heading, for a notch */
    int reverse, forward; /* notches of throttle each way */
    Fixed top_speed;
    Fixed pickup; /* the most that speed changes in a tick */
    Fixed grip;   /* the part of a sideways slide that is lost in a tick */
} Chassis;

/* Gives a new actor a body, at rest in the middle of its tile. */
Actor momentum_afloat(Actor actor, Heading heading);

/* Puts the body there, or as near as the room allows. */
void momentum_place(World *world, ActorId id, Vector at);

/* A notch of throttle or of turn, or the drift key. */
void momentum_obey(Body *body, const Chassis *chassis, Command command);

/* A tick of the engine and of the grip. */
void momentum_drive(Body *body, const Chassis *chassis);
void momentum_coast(Body *body, Fixed drag);

/* A tick's travel over everything. False if the edge of the room stopped it. */
bool momentum_fly(World *world, ActorId id);

/* A tick's travel on firm ground, rebounding from all else. Returns how hard it hit, or 0. */
Fixed momentum_roll(World *world, ActorId id);

/* The command that turns it toward `wanted`; none if it is as near as its notches allow. */
Command momentum_turn_toward(const Body *body, const Chassis *chassis, Heading wanted);

/* The same for the throttle. */
Command momentum_throttle_toward(const Body *body, int wanted);
