// A finaliser can see a weak reference whose constructor never ran.
static void Make() { try { new W(); } catch (FormatException) { } }
Make(); GC.Collect(); GC.WaitForPendingFinalizers(); Console.WriteLine("done");
class W : WeakReference
{
    static object Fail() => throw new FormatException();
    public W() : base(Fail()) { }
    ~W() { Console.WriteLine(IsAlive); }
}
