//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a reader or a check has to say about the records. Only a tool prints
/// it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_FINDING_H
#define ISEM_TABLEGEN_SUPPORT_FINDING_H

#include "Support/Origin.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include <vector>

namespace llvm::isem {

struct Finding {
  struct Note {
    /// May be nowhere.
    Origin Where;
    std::string Message;
  };

  bool IsError = true;
  Origin Where;
  std::string Message;
  std::vector<Note> Notes;
  /// Set if all that is wrong is a missing decision: the intrinsic's name, and
  /// the message with "it" in place of that name.
  std::string Intrinsic, Question;

  Finding &note(const Origin &At, const Twine &Text) {
    Notes.push_back({At, Text.str()});
    return *this;
  }
  Finding &note(const Twine &Text) { return note({}, Text); }
};

struct FindingList : std::vector<Finding> {
  Finding &error(const Origin &Where, const Twine &Message) {
    return emplace_back(Finding{true, Where, Message.str(), {}, "", ""});
  }
  Finding &warning(const Origin &Where, const Twine &Message) {
    return emplace_back(Finding{false, Where, Message.str(), {}, "", ""});
  }
  void append(const FindingList &More) { append_range(*this, More); }
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_FINDING_H
