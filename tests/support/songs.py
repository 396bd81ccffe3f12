"""MP3s of one steady note, as LAME encodes them."""

import ctypes

import numpy

ID3_TAG = b"ID3\3\0\0\0\0\0\x13TIT2\0\0\0\x09\0\0\0Our song"


def song_of(hertz, rate=44100, channels=2, seconds=2, level=0.9):
    lame = ctypes.CDLL("libmp3lame.so.0")
    lame.lame_init.restype = ctypes.c_void_p
    encoder = ctypes.c_void_p(lame.lame_init())
    lame.lame_set_in_samplerate(encoder, rate)
    lame.lame_set_out_samplerate(encoder, rate)
    lame.lame_set_num_channels(encoder, channels)
    lame.lame_set_bWriteVbrTag(encoder, 0)
    assert lame.lame_init_params(encoder) == 0

    count = int(rate * seconds)
    wave = numpy.sin(2 * numpy.pi * hertz / rate * numpy.arange(count))
    side = (level * 32767 * wave).astype(numpy.int16).tobytes()
    room = ctypes.create_string_buffer(2 * count + 7200)
    length = lame.lame_encode_buffer(encoder, side, side, count, room, len(room))
    song = room.raw[:length]
    length = lame.lame_encode_flush(encoder, room, len(room))
    lame.lame_close(encoder)
    return song + room.raw[:length]
