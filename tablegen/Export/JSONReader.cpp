//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Parses the text, and leaves its fields to the ModelMapper.
///
//===----------------------------------------------------------------------===//

#include "Export/JSONReader.h"
#include "Export/JSONFormat.h"

using namespace llvm;
using namespace llvm::isem;

/// LLVM's parser recurses. The deepest condition takes some 40 levels.
constexpr int MaxNesting = 100;

Expected<json::Value> isem::parseJSON(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    if (Text[I] == '"')
      InString = !InString;
    else if (InString)
      I += Text[I] == '\\';
    else if (Text[I] == ']' || Text[I] == '}')
      --Depth;
    else if ((Text[I] == '[' || Text[I] == '{') && ++Depth > MaxNesting)
      return createStringError(
          "line " + Twine(Text.take_front(I).count('\n') + 1) +
          ": the JSON is nested more than " + Twine(MaxNesting) + " deep");
  }
  return json::parse(Text);
}

Error StoredModel::read(StringRef Text, const Twine &File) {
  Expected<json::Value> Value = parseJSON(Text);
  if (!Value)
    return createFileError(File, Value.takeError());
  json::Path::Root Root("model");
  json::Path Top(Root);
  ModelMapper Mapper(*this, *Value, Top);
  Mapper.mapModel();
  if (Mapper.hasFailed())
    return createFileError(File, Root.getError());
  for (IntrinsicInfo &I : Intrinsics)
    ByName[I.Name] = IntrinsicsByEnumerator[I.Enumerator] = &I;
  return Error::success();
}
