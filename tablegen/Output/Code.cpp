//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lays out generated C++ in LLVM's style.
///
//===----------------------------------------------------------------------===//

#include "Output/Code.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::isem;

constexpr size_t Columns = 80;

std::string isem::quote(StringRef Text) {
  std::string Quoted = "\"";
  raw_string_ostream OS(Quoted);
  for (char C : Text) {
    // Two question marks may start a trigraph.
    if (C == '?' && Quoted.back() == '?')
      OS << '\\';
    OS.write_escaped(StringRef(&C, 1));
  }
  return Quoted + "\"";
}

Code &Code::line(const Twine &Text) {
  Lines.push_back({Line::Kind::Statement, Text.str(), ""});
  return *this;
}

Code &Code::comment(const Twine &Text, StringRef Marker) {
  Lines.push_back({Line::Kind::Comment, Text.str(), Marker});
  return *this;
}

Code &Code::verbatim(StringRef Text) {
  Text = Text.rtrim();
  size_t Start = Text.rfind('\n', Text.find_first_not_of(" \t\n"));
  Lines.push_back({Line::Kind::Verbatim, Text.substr(Start + 1).str(), ""});
  return *this;
}

Code &Code::append(const Code &Other) {
  append_range(Lines, Other.Lines);
  return *this;
}

Code &Code::guarded(StringRef Test, const Twine &Statement) {
  if (!Test.empty())
    line("if (" + Test + ")");
  return line(Statement);
}

std::string Code::getKey() const {
  std::string Key;
  for (const Line &L : Lines)
    if (L.K != Line::Kind::Comment)
      Key += L.Text + "\n";
    else
      Key += "// " + toHex(L.Text) + "\n";
  return Key;
}

static void printComment(StringRef Text, StringRef Marker, unsigned Indent,
                         raw_ostream &OS) {
  std::string Plain = Text.str();
  std::replace_if(
      Plain.begin(), Plain.end(),
      [](unsigned char C) { return C < ' ' || C == 0x7f; }, ' ');
  SmallVector<StringRef> Words;
  SplitString(Plain, Words, " ");

  std::string Current;
  auto Flush = [&] {
    // Either ending would join the next line to the comment.
    if (StringRef(Current).ends_with("\\") ||
        StringRef(Current).ends_with("?\?/"))
      Current += " .";
    OS.indent(Indent) << Marker << Current << '\n';
    Current.clear();
  };
  for (StringRef Word : Words) {
    if (!Current.empty() &&
        Indent + Marker.size() + Current.size() + 1 + Word.size() > Columns)
      Flush();
    Current += " " + Word.str();
  }
  Flush();
}

namespace {

/// A space in a statement at which the line may end.
struct Break {
  size_t Position = 0;
  /// Lower is better.
  unsigned Cost = 0;
  /// Where the rest would start.
  size_t Column = 0;
  /// The column after each bracket that is open there.
  SmallVector<size_t> Open;
  bool InString = false;
};

} // namespace

/// The best place to end a line that starts in \p From with \p Text.
static std::optional<Break> findBreak(StringRef Text, const Break &From,
                                      size_t Indent) {
  std::optional<Break> Best;
  SmallVector<size_t> Open = From.Open;
  bool InString = false;
  for (size_t I = 0; I + 1 < Text.size(); ++I) {
    if (Best && From.Column + I + (InString ? 2 : 0) > Columns)
      break;
    char C = Text[I];
    if (InString && C == '\\')
      ++I;
    else if (C == '"')
      InString = !InString;
    else if (!InString && (C == '(' || C == '{'))
      Open.push_back(From.Column + I + 1);
    else if (!InString && (C == ')' || C == '}') && !Open.empty())
      Open.pop_back();
    if (C != ' ')
      continue;

    StringRef Before = Text.take_front(I);
    unsigned Rank = InString                 ? 1000
                    : Before.ends_with("||") ? 0
                    : Before.ends_with("&&") ? 1
                    : Before.ends_with(",")  ? 2
                    : Before.ends_with(" |") ? 3
                    : Before.ends_with(" =") ? 15
                                             : ~0U;
    if (Rank == ~0U)
      continue;
    unsigned Cost = Rank + 4 * Open.size();
    size_t Column = Open.empty()
                        ? From.Open.empty() && From.Position
                              ? From.Column
                              : Indent + (Text.starts_with("return ") ? 7 : 4)
                        : Open.back();
    if (!Best || Cost <= Best->Cost)
      Best = Break{I, Cost, Column, Open, InString};
  }
  return Best;
}

/// Returns the lines of \p Text, which starts at \p Start.
static SmallVector<std::string> wrap(std::string Text, Break Start,
                                     size_t Indent) {
  SmallVector<std::string> Lines;
  while (Start.Column + Text.size() > Columns) {
    std::optional<Break> Next = findBreak(Text, Start, Indent);
    if (!Next)
      break;
    Lines.push_back(std::string(Start.Column, ' ') +
                    Text.substr(0, Next->Position) +
                    (Next->InString ? " \"" : ""));
    Text = (Next->InString ? "\"" : "") + Text.substr(Next->Position + 1);
    Start = *Next;
  }
  Lines.push_back(std::string(Start.Column, ' ') + Text);
  return Lines;
}

static void printStatement(StringRef Text, size_t Indent, raw_ostream &OS) {
  auto Fits = [](ArrayRef<std::string> Lines) {
    return all_of(Lines, [](StringRef L) { return L.size() <= Columns; });
  };
  SmallVector<std::string> Lines = wrap(Text.str(), {0, 0, Indent, {}}, Indent);

  // Where aligning with a bracket is cramped, start its contents on a new line.
  size_t Bracket = Text.find_first_of("({");
  if ((!Fits(Lines) || Lines.size() > 2) && !Text.starts_with("if ") &&
      Bracket != StringRef::npos && Indent + Bracket < Columns) {
    size_t Column = Indent + 4;
    SmallVector<std::string> Hanging =
        wrap(Text.substr(Bracket + 1).str(), {0, 0, Column, {Column}}, Indent);
    Hanging.insert(Hanging.begin(), std::string(Indent, ' ') +
                                        Text.take_front(Bracket + 1).str());
    if (Fits(Hanging) && (!Fits(Lines) || Hanging.size() < Lines.size()))
      Lines = Hanging;
  }
  for (StringRef Line : Lines)
    OS << Line << '\n';
}

void Code::print(raw_ostream &OS) const {
  unsigned Depth = 0;
  bool AfterBareIf = false;
  for (const auto *L = Lines.data(), *End = L + Lines.size(); L != End; ++L) {
    StringRef Text = L->Text;
    if (L->K == Line::Kind::Verbatim || Text.empty() ||
        (L->K == Line::Kind::Statement && Text.starts_with("#"))) {
      OS << Text << '\n';
      continue;
    }
    // A comment is indented like the statement that it introduces.
    const auto *Statement = std::find_if(
        L, End, [](const Line &Next) { return Next.K != Line::Kind::Comment; });
    StringRef Next = Statement == End ? "" : StringRef(Statement->Text);
    bool IsLabel = Next.starts_with("case ") || Next == "default:";
    if (L->K == Line::Kind::Comment) {
      printComment(Text, L->Marker, 2 * (Depth - IsLabel), OS);
      continue;
    }

    // The braces of a case do not indent further than its label has.
    bool ClosesCase = Text == "} // case";
    Depth -= Text.starts_with("}") && !ClosesCase;
    printStatement(ClosesCase ? "}" : Text,
                   size_t(2) * (Depth - (IsLabel || ClosesCase) + AfterBareIf),
                   OS);
    Depth += Text.ends_with("{") && !IsLabel;
    AfterBareIf = Text.starts_with("if ") && Text.ends_with(")");
  }
}

void Switch::add(const Twine &Label, const Code &Heading, const Code &Body) {
  Case &Shared = Cases[Heading.getKey() + Body.getKey()];
  if (Shared.Labels.empty()) {
    Shared.Heading = Heading;
    Shared.Body = Body;
  }
  Shared.Labels.push_back(Label.str());
}

Code Switch::finish(StringRef Value, const Twine &Default) const {
  Code Out;
  if (Cases.empty())
    return Out.line(Default);
  Out.line("switch (" + Value + ") {");
  for (const Case &C : make_second_range(Cases)) {
    bool Declares = StringRef(C.Body.getKey()).starts_with("static ");
    Out.append(C.Heading);
    for (const std::string &Label : C.Labels)
      Out.line("case " + Label +
               (Declares && &Label == &C.Labels.back() ? ": {" : ":"));
    Out.append(C.Body);
    if (Declares)
      Out.line("} // case");
  }
  return Out.line("default:").line(Default).line("}");
}

/// Whether \p Name is a token of \p Source outside comments and strings.
static bool usesName(StringRef Source, StringRef Name) {
  auto IsWordChar = [](char C) { return isAlnum(C) || C == '_'; };
  bool InString = false;
  while (!Source.empty()) {
    StringRef Word = Source.take_while(IsWordChar);
    if (!InString && Word == Name)
      return true;
    InString ^= Source.front() == '"';
    Source = Source.substr(
        Source.front() == '\\' ? 2 : std::max<size_t>(Word.size(), 1));
  }
  return false;
}

Code isem::defineFunction(const Twine &Head, ArrayRef<StringRef> Parameters,
                          const Code &Body) {
  std::string Source = Body.getKey();
  SmallVector<std::string> Declared;
  for (StringRef Parameter : Parameters) {
    size_t NameStart = Parameter.find_last_of(" *&") + 1;
    Declared.push_back(usesName(Source, Parameter.substr(NameStart))
                           ? Parameter.str()
                           : Parameter.take_front(NameStart).rtrim().str());
  }
  Code Out;
  Out.line(Head + "(" + join(Declared, ", ") + ") {");
  return Out.append(Body).line("}").blank();
}
