/* Runs a command as if on another machine: "machine <features> command...".
   u: as an ordinary user; n: user namespaces are forbidden; l: there is no Landlock;
   m: mounting is denied; s: another holds the seccomp listener; r: there is no user but root. */
#define _GNU_SOURCE
#include <errno.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static void must(int result)
{
    if (result != 0) {
        perror("machine");
        exit(99);
    }
}

static void refuse(unsigned call, unsigned error)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = { 4, steps };
    must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    must(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program));
}

static void hold_listener(void)
{
    struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    struct sock_fprog program = { 1, &allow };
    must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    long listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program);
    /* The copy stays open in the command. */
    must(listener < 0 || dup((int)listener) < 0);
}

int main(int argc, char **argv)
{
    must(argc < 3);
    if (strchr(argv[1], 'u') && geteuid() == 0)
        must(setgroups(0, NULL) || setgid(54321) || setuid(54321));
    if (strchr(argv[1], 'n'))
        refuse(SYS_unshare, EPERM);
    if (strchr(argv[1], 'l'))
        refuse(SYS_landlock_create_ruleset, ENOSYS);
    if (strchr(argv[1], 'm'))
        refuse(SYS_mount, EACCES);
    if (strchr(argv[1], 'r'))
        refuse(SYS_setresuid, EINVAL);
    if (strchr(argv[1], 's'))
        hold_listener();
    must(execv(argv[2], argv + 2));
}
