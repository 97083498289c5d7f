#pragma warning disable CS0067, CS0169, CS0414, CS0649, CS8907, CS9113
interface IShape { }
interface ILeft : IRight { }
interface IRight : ILeft { }
class Plain { }
class Other { }
sealed class Closed { }
static class Tools { }
struct Point { }
record Item(int Id);

class Twice : IShape, IShape { }
class TwoBases : Plain, Other { }
class LateBase : IShape, Plain { }
class FromSealed : Closed { }
class FromStatic : Tools { }
class FromStruct : Point { }
class FromEnum : Enum { }
class FromParameter<T> : T { }
struct FromClass : Plain { }
interface IFromClass : Plain { }
static class StaticWithBase : Plain { }
static class StaticWithInterface : IShape { }
class FromRecord : Item { public FromRecord() : base(1) { } }
enum Named : string { }
class Outer : Outer.Inner { public class Inner { } }
partial class Split : Plain { }
partial class Split : Other { }
partial class Half { }
class Half { }
partial struct Mixed { }
partial class Mixed { }
public partial class Open { }
internal partial class Open { }
partial class Pair<A> { }
partial class Pair<B> { }
abstract sealed class Neither { }
static sealed class Both { }
private class Hidden { }
public class Exposed : Plain { }
public interface IExposed : IShape { }
public class Bounded<T> where T : Plain { }
file class Local { }
class UsesLocal { Local Make() => null; }
struct Ring { Link link; }
struct Link { Ring? ring; }
struct Fine { static Fine empty; List<Fine> children; }

class Program { static void Main() { } }
