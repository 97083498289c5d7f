// Default methods, re-abstraction and the static constructor of an interface.
using static System.Console;

I c = new C();
c.M();
((I)new D()).M();
((I)new S()).M();
I.F++;
WriteLine(I.F + c.P + I.N.K);
G(new S());
c.E += null;
Action a = c.M;
a();
void G<T>(T t)
    where T : I
{
    t.M();
    t.Inc();
    WriteLine(t.V);
}

WriteLine((c + c).P);
interface I
{
    static int F = 3;
    static I()
    {
        WriteLine("cctor");
    }

    void M()
    {
        WriteLine("I" + H());
    }

    private int H() => V;
    sealed int P => 4;

    int V
    {
        get => 0;
        set
        {
        }
    }

    void Inc() => V++;
    event Action E
    {
        add => WriteLine("add");
        remove
        {
        }
    }

    class N
    {
        public const int K = 1;
    }

    protected static void Z()
    {
    }

    public static I operator +(I a, I b) => a;
    IEnumerable<int> It()
    {
        yield return V;
    }
}

interface J : I
{
    void I.M()
    {
        WriteLine("J");
    }
}

interface K : J
{
    abstract void I.M();
}

class C : I
{
}

class D : C, J
{
}

struct S : I
{
    public int V { get; set; }
}

class X : K
{
    public void M()
    {
    }
}
