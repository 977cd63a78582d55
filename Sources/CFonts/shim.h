#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <fribidi/fribidi.h>
#include <harfbuzz/hb.h>
#include <harfbuzz/hb-ot.h>
