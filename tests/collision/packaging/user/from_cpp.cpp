/* The headers compile as C++, and their functions link. */
#include <hairline/collision.h>
#ifdef WITH_SDL
#include <hairline/collision_sdl.h>
#endif

#include <memory>

int main() {
    const std::unique_ptr<hl_mask, decltype(&hl_mask_destroy)> disc(hl_mask_from_circle(8),
                                                                    hl_mask_destroy);
    bool right = hl_overlaps(disc.get(), {0, 0}, disc.get(), {16, 0}) &&
                 !hl_overlaps(disc.get(), {0, 0}, disc.get(), {14, 14});
#ifdef WITH_SDL
    right = right && hl_mask_from_surface(nullptr, nullptr) == nullptr && *hl_last_error() != '\0';
#endif
    return right ? 0 : 1;
}
