#include <halfrt.hpp>

#define NAME sums_of_halves
#define HALF halfrt::half
extern "C" {
#include "sums.h"
}
