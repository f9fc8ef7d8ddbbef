//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Shows clang-tidy the glue that is only headers.
///
//===----------------------------------------------------------------------===//

#include "Backend/AMDGPUAccesses.h"
#include "Backend/AMDGPULanes.h"
#include "Backend/AMDGPUResults.h"
#include "Backend/AMDGPUVolatileCopy.h"
