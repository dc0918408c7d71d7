// A folder for one test's files, removed afterwards.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>

namespace workaday {

class ScratchFolder {
public:
    ScratchFolder()
        : path_(std::filesystem::temp_directory_path() /
                ("workaday-" + std::to_string(std::random_device()()))) {
        std::filesystem::create_directories(path_);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path_); }

    std::string pathOf(const std::string& name) const { return (path_ / name).string(); }

    std::string write(const std::string& name, const std::string& bytes) const {
        std::ofstream(pathOf(name), std::ios::binary) << bytes;
        return pathOf(name);
    }

private:
    std::filesystem::path path_;
};

} // namespace workaday
