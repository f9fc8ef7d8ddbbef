//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads and writes the manifest as JSON.
///
//===----------------------------------------------------------------------===//

#include "Manifest.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;
using namespace llvm::isem::dropin;

constexpr int FormatVersion = 1;

// JSON finds these by the namespace of their arguments.
namespace llvm::isem::dropin {

static bool fromJSON(const json::Value &V, Insertion &I, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("text", I.Text) && O.map("splits_line", I.SplitsLine) &&
         O.mapOptional("stops", I.Stops);
}

static json::Value toJSON(const Insertion &I) {
  json::Object Fields{{"text", I.Text}, {"splits_line", I.SplitsLine}};
  if (!I.Stops.empty())
    Fields["stops"] = I.Stops;
  return Fields;
}

static bool fromJSON(const json::Value &V, Manifest::Hooked &H, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("inserted", H.Inserted) &&
         O.map("superseded", H.Superseded);
}

static json::Value toJSON(const Manifest::Hooked &H) {
  return json::Object{{"inserted", H.Inserted}, {"superseded", H.Superseded}};
}

template <typename T>
static bool staysInTree(const std::map<std::string, T> &Files, json::Path P) {
  for (StringRef File : make_first_range(Files))
    if (sys::path::is_absolute(File) || File.contains("..")) {
      P.report("a path leads out of the tree");
      return false;
    }
  return true;
}

static bool fromJSON(const json::Value &V, Manifest &M, json::Path P) {
  json::ObjectMapper O(V, P);
  int Version = 0;
  if (!O || !O.map("format_version", Version))
    return false;
  if (Version != FormatVersion) {
    P.report("a newer isem wrote it; use that one");
    return false;
  }
  return O.map("copies", M.Copies) && O.map("started", M.Started) &&
         O.map("hooks", M.Hooks) && staysInTree(M.Copies, P) &&
         staysInTree(M.Started, P) && staysInTree(M.Hooks, P);
}

} // namespace llvm::isem::dropin

Expected<Manifest> Manifest::parse(StringRef Text, const Twine &Path) {
  Expected<Manifest> Parsed = json::parse<Manifest>(Text);
  if (!Parsed)
    return createFileError(Path, Parsed.takeError());
  return Parsed;
}

template <typename T>
static json::Object toObject(const std::map<std::string, T> &Files) {
  json::Object Result;
  for (const auto &[Path, Entry] : Files)
    Result[Path] = Entry;
  return Result;
}

std::string Manifest::print() const {
  return formatv("{0:2}\n",
                 json::Value(json::Object{{"format_version", FormatVersion},
                                          {"copies", toObject(Copies)},
                                          {"started", toObject(Started)},
                                          {"hooks", toObject(Hooks)}}));
}

std::string isem::dropin::hashText(StringRef Text) {
  SHA256 Hash;
  for (StringRef Part : split(Text, '\r'))
    Hash.update(Part);
  return toHex(Hash.final(), /*LowerCase=*/true);
}
