// Two threads each run a static constructor that needs the other's type. One goes on, and sees it unfinished.
var first = new Thread(() => _ = A.Seen);
first.Start();
_ = B.Seen;
first.Join();
Console.WriteLine(A.Seen + B.Seen);

static class Meeting
{
    static int s_arrived;

    public static void Arrive()
    {
        Interlocked.Increment(ref s_arrived);
        SpinWait.SpinUntil(() => Volatile.Read(ref s_arrived) == 2);
    }
}

static class A
{
    public static readonly int Seen, Done;

    static A()
    {
        Meeting.Arrive();
        Seen = B.Done;
        Done = 1;
    }
}

static class B
{
    public static readonly int Seen, Done;

    static B()
    {
        Meeting.Arrive();
        Seen = A.Done;
        Done = 1;
    }
}
