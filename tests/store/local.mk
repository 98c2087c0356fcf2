check_PROGRAMS += tests/store/faults_test tests/store/files_test
