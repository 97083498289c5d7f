// Async methods and lambdas that return types with builders of their own.
using System.Runtime.CompilerServices;
using static System.Console;

async T1 A() => await Task.Yield();
async T2<int> B()
{
    await Task.Yield();
    return 3;
}

Func<T1> f = async () =>
{
    await B();
    WriteLine("f");
};
Func<T2<string>> g = async () =>
{
    await Task.Yield();
    return "g";
};
await A();
await f();
WriteLine(await g());
WriteLine(await Run(async () => 4.5));
T2<T> Run<T>(Func<T2<T>> h) => h();
[AsyncMethodBuilder(typeof(B1))]
class T1
{
    public Task t;
    public TaskAwaiter GetAwaiter() => t.GetAwaiter();
}

[AsyncMethodBuilder(typeof(B2<>))]
class T2<T>
{
    public Task<T> t;
    public TaskAwaiter<T> GetAwaiter() => t.GetAwaiter();
}

class B1
{
    AsyncTaskMethodBuilder b;
    public static B1 Create() => new();
    public T1 Task => new()
    {
        t = b.Task
    };

    public void Start<M>(ref M m)
        where M : IAsyncStateMachine => b.Start(ref m);
    public void SetStateMachine(IAsyncStateMachine m)
    {
    }

    public void SetResult() => b.SetResult();
    public void SetException(Exception e) => b.SetException(e);
    public void AwaitOnCompleted<A, M>(ref A a, ref M m)
        where A : INotifyCompletion where M : IAsyncStateMachine => b.AwaitOnCompleted(ref a, ref m);
    public void AwaitUnsafeOnCompleted<A, M>(ref A a, ref M m)
        where A : ICriticalNotifyCompletion where M : IAsyncStateMachine => b.AwaitUnsafeOnCompleted(ref a, ref m);
}

class B2<T>
{
    AsyncTaskMethodBuilder<T> b;
    public static B2<T> Create() => new();
    public T2<T> Task => new()
    {
        t = b.Task
    };

    public void Start<M>(ref M m)
        where M : IAsyncStateMachine => b.Start(ref m);
    public void SetStateMachine(IAsyncStateMachine m)
    {
    }

    public void SetResult(T r) => b.SetResult(r);
    public void SetException(Exception e) => b.SetException(e);
    public void AwaitOnCompleted<A, M>(ref A a, ref M m)
        where A : INotifyCompletion where M : IAsyncStateMachine => b.AwaitOnCompleted(ref a, ref m);
    public void AwaitUnsafeOnCompleted<A, M>(ref A a, ref M m)
        where A : ICriticalNotifyCompletion where M : IAsyncStateMachine => b.AwaitUnsafeOnCompleted(ref a, ref m);
}
