//! What one run may use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    pub cpu: Duration,
    /// Wall time spent neither running nor waiting for a core, so a busy machine adds nothing.
    pub idle: Duration,
    /// Resident bytes, summed over the processes, with what the kernel keeps for them.
    pub memory: u64,
    /// Bytes. What is used of them counts as memory too.
    pub stack: u64,
    /// Bytes on stdout and stderr together.
    pub output: u64,
    /// Bytes written to files.
    pub disk: u64,
    pub processes: u64,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Cpu,
    Idle,
    Memory,
    Output,
    Disk,
}

impl Limits {
    pub const USUAL_STACK: u64 = 8 * MIB;
    pub const LARGEST_STACK: u64 = 1024 * MIB;

    pub fn with_cpu(self, cpu: Duration) -> Self {
        Self { cpu, idle: cpu + Duration::from_secs(2), ..self }
    }

    /// For a build that checks the program as it runs. The checks take time and room that are not
    /// the program's.
    pub fn relaxed(&self) -> Self {
        let stack = (self.stack * 8).min(Self::LARGEST_STACK);
        Self { cpu: self.cpu * 10, memory: self.memory * 4 + 256 * MIB, stack, ..*self }
    }

    /// The size of a limit: seconds for times, MiB for the rest.
    pub fn amount(&self, limit: Limit) -> f64 {
        let mebibytes = |bytes: u64| (bytes as f64 / MIB as f64 * 100.0).round() / 100.0;
        match limit {
            Limit::Cpu => self.cpu.as_secs_f64(),
            Limit::Idle => self.idle.as_secs_f64(),
            Limit::Memory => mebibytes(self.memory),
            Limit::Output => mebibytes(self.output),
            Limit::Disk => mebibytes(self.disk),
        }
    }
}
