#pragma once

#include "base/joints.h"
