"""Events that enter through SDL itself, as a driver's do, and so meet pygame's event filter."""

import ctypes
import struct
import sys
from math import trunc

import pygame

SDL = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
SDL.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p


def swipe(driver, step, times):
    """A touchpad. As in SDL_SendMouseWheel, the whole part counts what has gathered."""
    for done in range(times):
        whole = trunc(round(step * (done + 1), 6)) - trunc(round(step * done, 6))
        event = struct.pack("4I2iI2f", pygame.MOUSEWHEEL, 0, 0, 0, 0, whole, 0, 0, step)
        SDL.SDL_PushEvent(event.ljust(56, b"\0"))
        driver.step()


def mouse(driver, kind, point):
    position = [side * driver.app.frame.scale / driver.app.screen.density for side in point]
    driver.post(kind, pos=position, button=pygame.BUTTON_LEFT)


def drag(driver, start, end):
    mouse(driver, pygame.MOUSEBUTTONDOWN, start)
    for step in range(1, 9):
        mouse(driver, pygame.MOUSEMOTION, pygame.Vector2(start).lerp(end, step / 8))
    mouse(driver, pygame.MOUSEBUTTONUP, end)


def chord(driver, held, name):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=pygame.key.key_code(name), mod=held, scancode=0)


class VirtualPad:
    """SDL's own stand-in for a gamepad. No real one is used."""

    def __init__(self, driver, vendor, product, name):
        self._driver, self._name = driver, ctypes.create_string_buffer(name.encode())
        driver.app.input.gamepads.connect()
        # An SDL_VirtualJoystickDesc: a game controller with 6 axes and 15 buttons.
        fields = (1, 1, 6, 15, 0, vendor, product, 0, 0, 0, ctypes.addressof(self._name))
        index = SDL.SDL_JoystickAttachVirtualEx(struct.pack("8H2IP", *fields) + bytes(64))
        self.id = SDL.SDL_JoystickGetDeviceInstanceID(index)
        driver.step()

    def tap(self, button):
        for state in (1, 0):
            joystick = ctypes.c_void_p(SDL.SDL_JoystickFromInstanceID(self.id))
            SDL.SDL_JoystickSetVirtualButton(joystick, button, state)
            self._driver.step()

    def unplug(self):
        for index in range(SDL.SDL_NumJoysticks()):
            if SDL.SDL_JoystickGetDeviceInstanceID(index) == self.id:
                SDL.SDL_JoystickDetachVirtual(index)
        self._driver.step()
